#include "core/diagnose/condensing.h"

#include <fmt/format.h>

#include <map>
#include <unordered_set>

namespace warren {
namespace {

struct ProblemGroup {
    std::vector<const Problem*> members;
    bool isTheRest = false;
};

/// In the order of their first members.
std::vector<ProblemGroup> groupsOf(const Problems& problems) {
    constexpr std::size_t mostOfOneCode = 20;
    struct Code {
        /// Into the groups, by floor and message.
        std::map<std::pair<std::string_view, std::string_view>, std::size_t> alike;
        std::optional<std::size_t> rest;
    };
    std::map<std::pair<std::string_view, Severity>, Code> codes;
    std::vector<ProblemGroup> groups;
    for (const Problem& problem : problems) {
        Code& code = codes[{problem.code, problem.severity}];
        const std::pair<std::string_view, std::string_view> reading{
            problem.subjects.empty() ? std::string_view() : problem.subjects[0].floor.text(), problem.message};
        const bool isOfTheRest = code.alike.size() == mostOfOneCode && !code.alike.contains(reading);
        const std::size_t group = isOfTheRest ? code.rest.emplace(code.rest.value_or(groups.size()))
                                              : code.alike.try_emplace(reading, groups.size()).first->second;
        if (group == groups.size()) {
            groups.push_back({.isTheRest = isOfTheRest});
        }
        groups[group].members.push_back(&problem);
    }
    return groups;
}

Problem entryOf(const ProblemGroup& group) {
    Problem entry = *group.members[0];
    if (group.members.size() == 1) {
        return entry;
    }
    entry.message = group.isTheRest ? fmt::format("There are {} more problems of this kind. The next is: {}",
                                                  group.members.size(), entry.message)
                                    : fmt::format("{} ({} times)", entry.message, group.members.size());
    entry.subjects.clear();
    std::unordered_set<std::string> named;
    for (const Problem* member : group.members) {
        std::ranges::copy_if(member->subjects, std::back_inserter(entry.subjects),
                             [&](const Subject& subject) { return named.insert(keyOf(subject)).second; });
    }
    return entry;
}

} // namespace

Problems condensed(const Problems& problems) {
    Problems entries;
    std::ranges::transform(groupsOf(problems), std::back_inserter(entries), entryOf);
    return entries;
}

Problems problemsBehind(const Problem& entry, const Problems& all) {
    Problems members;
    for (const ProblemGroup& group : groupsOf(all)) {
        // Its message begins or ends with that of its first member, which is far quicker to see than its subjects.
        if (const Problem& first = *group.members[0]; group.members.size() > 1 && entry.message != first.message &&
                                                      entry.message.contains(first.message) &&
                                                      entryOf(group) == entry) {
            std::ranges::transform(group.members, std::back_inserter(members), [](auto* member) { return *member; });
        }
    }
    return members;
}

std::string keyOf(const Subject& subject) {
    const std::string& floor = subject.floor.text();
    return fmt::format("{} {} {} {}{}", static_cast<int>(subject.kind), floor.size(), subject.id.size(), floor,
                       subject.id);
}

} // namespace warren
