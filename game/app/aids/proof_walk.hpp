#pragma once

#include <functional>

#include "app/picture.hpp"
#include "rules/message.hpp"
#include "solver/coach/proof.hpp"

namespace mines::app {

// An introduction, then a proof's steps, one page at a time. Each is worded when it is read.
class ProofWalk {
public:
    ProofWalk(std::function<std::string()> introduction, Marks marks, std::optional<Proof> proof)
        : introduction_(std::move(introduction)), first_marks_(std::move(marks)), proof_(std::move(proof)) {}
    // Why there is no proof.
    explicit ProofWalk(const Message& failure);

    std::string sentence() const;
    Marks marks() const;
    // Such as "1-2-1, step 2 of 3". Empty on the introduction.
    std::string place() const;

    bool is_first() const { return page_ == 0; }
    bool is_last() const { return page_ == steps(); }
    void turn(int by) { page_ = std::clamp(page_ + by, 0, steps()); }

private:
    int steps() const { return proof_ ? static_cast<int>(proof_->steps.size()) : 0; }

    std::function<std::string()> introduction_;
    Marks first_marks_;
    std::optional<Proof> proof_;
    int page_ = 0;
};

}  // namespace mines::app
