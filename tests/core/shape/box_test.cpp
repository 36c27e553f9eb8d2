#include "core/geometry/box.h"

#include <gtest/gtest.h>

namespace warren::test {
namespace {

TEST(Box, ItsAreaIsExactAtAnySizeAndZeroWhenItIsEmpty) {
    EXPECT_EQ((Box{-1, 2, 3, 4}.area()), 15);
    EXPECT_EQ(Box::of({2'000'000, 3'000'000}).area(), 6'000'000'000'000);
    EXPECT_EQ(intersection(Box::at({0, 0}), Box::at({3, 3})).area(), 0);
    EXPECT_EQ(intersection(Box::at({0, 0}), Box::at({-1'250'000, 5'000'000})).area(), 0);
}

} // namespace
} // namespace warren::test
