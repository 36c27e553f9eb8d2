#include "editor/generation/generation_controller.h"
#include "tests/support/builders.h"

#include <QSignalSpy>
#include <QTest>

#include <gtest/gtest.h>

#include <latch>
#include <thread>

namespace warren::test {
namespace {

using GenerationState = GenerationController::State;

/// Seed 1 reports progress and then waits for `release`; seed 13 throws; other seeds run as usual.
class Generation : public testing::Test {
protected:
    static Project seeded(std::uint64_t seed) {
        Project project = projectOf({boxTemplate("box", {7, 5})}, "a-b-c");
        project.seed = Seed{seed};
        return project;
    }

    void generate(const Project& project) {
        controller.setProject(project);
        ASSERT_TRUE(QTest::qWaitFor([&] { return controller.state() == GenerationState::Idle; }, 30'000));
    }

    /// Lets the held run end, and waits until the controller has heard of it.
    void releaseAndDrain() {
        release.count_down();
        ASSERT_TRUE(QTest::qWaitFor([&] { return controller.children().isEmpty(); }, 30'000));
    }

    std::latch entered{1};
    std::latch release{1};
    std::atomic<bool> wasToldToStop = false;
    GenerationController controller{nullptr, {}, [this](const Generator& generator, Seed seed, const Control& control) {
                                        if (seed == Seed{13}) {
                                            throw std::runtime_error("unlucky");
                                        }
                                        if (seed == Seed{1}) {
                                            control.onProgress({0, 2, 3});
                                            entered.count_down();
                                            release.wait();
                                            wasToldToStop = control.isCancelled();
                                        }
                                        return generator.generate(seed);
                                    }};
};

TEST_F(Generation, AnOlderRunThatEndsLaterIsDropped) {
    const QSignalSpy finished(&controller, &GenerationController::finished);
    controller.setProject(seeded(1));
    entered.wait();
    generate(seeded(2));
    releaseAndDrain();
    EXPECT_TRUE(wasToldToStop);
    EXPECT_EQ(finished.count(), 1);
    EXPECT_EQ(controller.shown()->seed, Seed{2});
    EXPECT_EQ(controller.progress().roomCount, 0U);
}

TEST_F(Generation, CancellingKeepsTheLastFloorAndMarksItOutOfDate) {
    generate(seeded(2));
    controller.setProject(seeded(1));
    EXPECT_TRUE(QTest::qWaitFor([&] { return controller.progress().roomsPlaced == 2; }, 30'000));
    controller.cancel();
    releaseAndDrain();
    EXPECT_TRUE(wasToldToStop);
    EXPECT_EQ(controller.state(), GenerationState::Cancelled);
    EXPECT_EQ(controller.shown()->seed, Seed{2});
    EXPECT_FALSE(controller.isUpToDate());
}

TEST_F(Generation, OpeningAnotherProjectDropsTheRunInFlight) {
    controller.setProject(seeded(1));
    entered.wait();
    controller.clear();
    releaseAndDrain();
    EXPECT_EQ(controller.shown(), nullptr);
}

TEST_F(Generation, ClosingMidRunStopsTheWorkAndWaitsForIt) {
    std::atomic<bool> ended = false;
    {
        GenerationController closing(nullptr, {}, [&](const Generator&, Seed, const Control& control) {
            entered.count_down();
            while (!control.isCancelled()) {
                std::this_thread::yield();
            }
            control.onProgress({});
            ended = true;
            return Outcome{};
        });
        closing.setProject(seeded(1));
        entered.wait();
    }
    EXPECT_TRUE(ended);
}

TEST_F(Generation, AFailureKeepsTheLastGoodFloorUntilItIsMended) {
    generate(seeded(2));
    const auto good = controller.shown();
    Project broken = seeded(2);
    broken.floors[0].edit().rooms[0].set = SetId("missing");
    generate(broken);
    EXPECT_TRUE(hasErrors(controller.latest()->problems()));
    EXPECT_EQ(controller.shown(), good);
    EXPECT_FALSE(controller.isUpToDate());
    generate(seeded(2));
    EXPECT_TRUE(controller.isUpToDate());
}

TEST_F(Generation, MovingANodeStartsNoRunAndANewSeedPreparesNothing) {
    Project project = seeded(2);
    generate(project);
    const auto first = controller.latest();
    project.floors[0].edit().rooms[0].position = Point{5, 5};
    generate(project);
    EXPECT_EQ(controller.latest(), first);

    project.seed = Seed{3};
    generate(project);
    EXPECT_EQ(controller.latest()->outcome.layout.seed, Seed{3});
    EXPECT_EQ(controller.latest()->prepared, first->prepared);

    project.templates[0] = boxTemplate("box", {9, 9});
    generate(project);
    EXPECT_EQ(controller.shown()->scenes[0].rooms()[0].bounds.width(), 9);
}

TEST_F(Generation, AnExceptionBecomesAProblem) {
    generate(seeded(13));
    EXPECT_EQ(controller.latest()->problems().at(0).message, "Generation stopped unexpectedly: unlucky.");
}

} // namespace
} // namespace warren::test
