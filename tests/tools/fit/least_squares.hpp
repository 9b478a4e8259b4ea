#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <stdexcept>
#include <vector>

namespace mines::fitting {

template <std::size_t size>
class LeastSquares {
public:
    using Vector = std::array<double, size>;

    struct Row {
        Vector terms{};
        double target = 0;
    };
    struct Fit {
        Vector weights{};
        Vector errors{};  // Standard errors.
    };

    // Rows that share their luck, such as those of one game, go in together, so that the errors allow for it.
    void add(const std::vector<Row>& rows) {
        Sums& sums = samples_.emplace_back();
        for (const Row& row : rows) {
            for (std::size_t i = 0; i < size; ++i) {
                add_scaled(sums.products[i], row.terms, row.terms[i]);
                sums.targets[i] += row.terms[i] * row.target;
            }
        }
    }

    // Throws if the rows do not tell the terms apart.
    Fit solve() const {
        Sums all;
        for (const Sums& sums : samples_) {
            for (std::size_t i = 0; i < size; ++i) add_scaled(all.products[i], sums.products[i], 1);
            add_scaled(all.targets, sums.targets, 1);
        }
        const Matrix inverse = inverse_of(all.products);
        Fit fit{times(inverse, all.targets)};
        // Each sample pulls the weights its own way, and the pulls add up as independent errors do.
        for (const Sums& sums : samples_) {
            Vector misfit = sums.targets;
            add_scaled(misfit, times(sums.products, fit.weights), -1);
            const Vector pull = times(inverse, misfit);
            for (std::size_t i = 0; i < size; ++i) fit.errors[i] = std::hypot(fit.errors[i], pull[i]);
        }
        return fit;
    }

private:
    using Matrix = std::array<Vector, size>;

    struct Sums {
        Matrix products{};
        Vector targets{};
    };

    static void add_scaled(Vector& sum, const Vector& part, double factor) {
        for (std::size_t i = 0; i < size; ++i) sum[i] += factor * part[i];
    }

    static Vector times(const Matrix& matrix, const Vector& vector) {
        Vector product{};
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = 0; j < size; ++j) product[i] += matrix[i][j] * vector[j];
        }
        return product;
    }

    // Gauss-Jordan. Sums of products are positive semidefinite, so it needs no pivoting.
    static Matrix inverse_of(const Matrix& matrix) {
        Matrix left = matrix;
        Matrix inverse{};
        for (std::size_t i = 0; i < size; ++i) inverse[i][i] = 1;
        for (std::size_t i = 0; i < size; ++i) {
            const double pivot = left[i][i];
            if (pivot <= 1e-10 * matrix[i][i])
                throw std::runtime_error("too few samples to fit every weight");
            for (double& entry : left[i]) entry /= pivot;
            for (double& entry : inverse[i]) entry /= pivot;
            for (std::size_t other = 0; other < size; ++other) {
                if (other == i) continue;
                add_scaled(inverse[other], inverse[i], -left[other][i]);
                add_scaled(left[other], left[i], -left[other][i]);
            }
        }
        return inverse;
    }

    std::vector<Sums> samples_;
};

}  // namespace mines::fitting
