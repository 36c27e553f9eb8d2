#pragma once

#include "core/extension/registry.h"
#include "core/layout/control.h"
#include "core/layout/layout.h"
#include "core/problems/problem.h"
#include "core/reach/reach.h"

namespace warren {

/// `Impossible` is proved for every seed, or the project has errors. `NotFound` means only that the budget ran out.
enum class LayoutStatus : std::uint8_t { Found, Impossible, NotFound, Cancelled };
template <>
inline constexpr auto keywords<LayoutStatus> = wordList("found", "impossible", "not_found", "cancelled");

struct Outcome {
    LayoutStatus status = LayoutStatus::Cancelled;
    /// Whole when found. When not found, the best partial floors. Otherwise it has no floors.
    Layout layout;
    /// Why there is no layout, and warnings about this seed alone. Those about the project are in
    /// `Generator::warnings`.
    Problems problems;
    /// The layout with its locks and fixtures. Only `generate` gives it, and only when found.
    std::shared_ptr<const Dungeon> dungeon;
    /// With the dungeon, if each floor has a start and a goal.
    std::optional<Reach> reach;

    /// `problems`, then those of `reach`.
    Problems allProblems() const;
};

/// The one way from a project to its floors, for the editor, the command line and games.
/// Making it does the work that seeds share. Its methods may run on several threads at once, and it starts none
/// unless `Control::threads` allows.
class Generator {
public:
    explicit Generator(Project project, const Registry& registry = {});

    const Project& project() const;
    /// What deserves a look but does not stop generation. Worked out on each call.
    Problems warnings() const;

    /// Places rooms and chooses doors. The same project and seed always give the same outcome.
    Outcome layOut(Seed seed, const Control& control = {}) const;
    /// Adds the fixtures and the verdict to what `layOut` gave. It moves no wall.
    Outcome stockAndCheck(Outcome outcome, const Control& control = {}) const;
    /// Both steps.
    Outcome generate(Seed seed, const Control& control = {}) const;

private:
    struct Prepared;
    std::shared_ptr<const Prepared> prepared_;
};

} // namespace warren
