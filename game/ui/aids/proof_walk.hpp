#pragma once

#include "solver/coach/proof.hpp"
#include "ui/board/picture.hpp"

namespace mines::ui {

// An introduction, then a proof's steps, one page at a time.
class ProofWalk {
public:
    struct Page {
        std::string sentence;
        std::vector<Mark> marks;
    };

    ProofWalk(Page introduction, const std::optional<Proof>& proof);

    const Page& page() const { return pages_[index_]; }
    bool is_first() const { return index_ == 0; }
    bool is_last() const { return index_ + 1 == std::ssize(pages_); }
    void turn(int by) { index_ = std::clamp(index_ + by, 0, static_cast<int>(pages_.size()) - 1); }
    // Such as "1-2-1, step 2 of 3". Empty on the introduction.
    std::string place() const;

private:
    std::vector<Page> pages_;
    Pattern pattern_ = Pattern::Single;
    int index_ = 0;
};

}  // namespace mines::ui
