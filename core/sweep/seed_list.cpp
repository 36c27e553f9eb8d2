#include "core/sweep/seed_list.h"

#include <algorithm>

namespace warren {

SeedEntry entryFor(const SeedRun& run, std::size_t templateCount) {
    const SeedSurvey& survey = run.survey;
    SeedEntry entry{run.seed, resultOf(run.outcome), survey.measures,
                    std::vector<bool>(templateCount + survey.stocking.size())};
    for (const std::uint32_t used : survey.templates) {
        entry.traits[used] = true;
    }
    for (std::size_t target = 0; target < survey.stocking.size(); ++target) {
        entry.traits[templateCount + target] = survey.stocking[target].placed > 0;
    }
    return entry;
}

void SeedList::append(std::vector<SeedEntry> entries) {
    const std::size_t first = entries_.size();
    std::ranges::move(entries, std::back_inserter(entries_));
    listFrom(first);
}

void SeedList::clear() {
    entries_.clear();
    rows_.clear();
    filter_.trait.reset();
}

void SeedList::setFilter(const SeedFilter& filter) {
    filter_ = filter;
    listFrom(0);
}

void SeedList::setOrder(const SeedOrder& order) {
    order_ = order;
    listFrom(0);
}

void SeedList::setStarred(const std::vector<Seed>& starred) {
    if (std::exchange(starred_, starred) != starred && filter_.starredOnly) {
        listFrom(0);
    }
}

bool SeedList::isStarred(Seed seed) const {
    return std::ranges::binary_search(starred_, seed);
}

std::optional<std::size_t> SeedList::rowOf(Seed seed) const {
    const auto entry = std::ranges::lower_bound(entries_, seed, {}, &SeedEntry::seed);
    if (entry == entries_.end() || entry->seed != seed || !passes(*entry)) {
        return std::nullopt;
    }
    const Row row = rowFor(static_cast<std::size_t>(entry - entries_.begin()));
    return static_cast<std::size_t>(std::ranges::lower_bound(rows_, row) - rows_.begin());
}

bool SeedList::passes(const SeedEntry& entry) const {
    const auto isInRange = [&](Measure measure) {
        const auto& range = filter_.ranges[measure];
        const auto& value = entry.measures[measure];
        return !range || (value && range->contains(*value));
    };
    return entry.result == filter_.result.value_or(entry.result) && std::ranges::all_of(allMeasures, isInRange) &&
           (!filter_.trait || (*filter_.trait < entry.traits.size() && entry.traits[*filter_.trait])) &&
           (!filter_.starredOnly || isStarred(entry.seed));
}

SeedList::Row SeedList::rowFor(std::size_t index) const {
    const SeedEntry& entry = entries_[index];
    const std::optional<std::uint64_t> value = order_.measure    ? entry.measures[*order_.measure]
                                               : order_.byResult ? static_cast<std::uint64_t>(entry.result)
                                                                 : std::uint64_t{index};
    constexpr std::uint64_t last = UINT64_MAX;
    return {!value ? last : order_.descending ? last - 1 - *value : *value, index};
}

void SeedList::listFrom(std::size_t firstEntry) {
    if (firstEntry == 0) {
        rows_.clear();
    }
    const std::ptrdiff_t listed = std::ssize(rows_);
    for (std::size_t index = firstEntry; index < entries_.size(); ++index) {
        if (passes(entries_[index])) {
            rows_.push_back(rowFor(index));
        }
    }
    std::sort(rows_.begin() + listed, rows_.end());
    std::inplace_merge(rows_.begin(), rows_.begin() + listed, rows_.end());
}

Project withStarToggled(Project project, Seed seed) {
    if (std::erase(project.starred, seed) == 0) {
        project.starred.insert(std::ranges::lower_bound(project.starred, seed), seed);
    }
    return project;
}

} // namespace warren
