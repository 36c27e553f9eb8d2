#pragma once

#include "core/constraints/kit.h"
#include "core/edit/graph_part.h"
#include "core/fixes/fixes.h"
#include "core/pipeline/generator.h"

#include <unordered_map>

namespace warren {

/// Tries edits against one problem, and keeps those that mend it.
class Trial {
public:
    Trial(const Project& project, const Problem& problem, const Registry& registry, const Control& control);

    const Project& project() const { return kit_.project(); }
    const Kit& kit() const { return kit_; }
    const Problem& problem() const { return problem_; }
    /// Whether it stands for several: see `condensed`.
    bool isCondensed() const { return targets_.size() > 1; }
    /// What the project gives as it is, with all its problems. It has a dungeon only if the problem is a verdict.
    const Outcome& outcome() const { return before_; }
    /// Whether the project still has the problem. Remedies may count on it.
    bool isProblemCurrent() const;
    bool hadErrors() const;
    /// Lets a remedy make its offers, of which only so many are tried.
    void run(void (*remedy)(Trial&));

    /// The floor that the problem is on, or null; and those of its rooms and connections that it names.
    const Floor* floor() const { return floor_; }
    const std::vector<const Room*>& rooms() const { return rooms_; }
    const std::vector<const Connection*>& connections() const { return connections_; }
    /// By index: the templates that those rooms, or those connections, may take.
    std::vector<std::uint32_t> roomTemplates() const;
    std::vector<std::uint32_t> corridorTemplates() const;
    /// The templates that the problem names.
    std::vector<std::uint32_t> namedTemplates() const;

    /// Whether the edit was kept.
    bool offer(std::string label, Project edited);
    template <class Change>
    bool offerOnFloor(std::string label, Change change) {
        Project edited = project();
        change(editFloor(edited, floor_->id));
        return offer(std::move(label), std::move(edited));
    }
    template <class Change>
    bool offerOnTemplates(std::string label, const std::vector<std::uint32_t>& templates, Change change) {
        Project edited = project();
        for (const std::uint32_t index : templates) {
            change(edited.templates[index].edit());
        }
        return offer(std::move(label), std::move(edited));
    }

    /// "'hall' and 'cross'".
    std::string namesOf(const std::vector<std::uint32_t>& templates) const;
    std::vector<Fix> fixes() && { return std::move(fixes_); }

private:
    /// How often each problem occurs, whatever its words and marks.
    using Census = std::unordered_map<std::string, int>;

    static Census censusOf(const Problems& problems);
    Outcome outcomeOf(const Project& project) const;
    bool mends(const Project& edited) const;
    bool wasHidden(const Problem& error) const;
    bool failsAlone(const Kit& kit, const Problem& error) const;

    Kit kit_;
    const Problem& problem_;
    const Registry& registry_;
    Control control_;
    const Floor* floor_ = nullptr;
    std::vector<const Room*> rooms_;
    std::vector<const Connection*> connections_;
    Outcome before_;
    Census known_;
    /// The problem, or those that it stands for.
    Problems targets_;
    std::ptrdiff_t triesLeft_ = 80;
    std::vector<Fix> fixes_;
};

} // namespace warren
