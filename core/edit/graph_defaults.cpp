#include "core/edit/graph_defaults.h"

#include "core/model/id_index.h"

#include <algorithm>
#include <map>

namespace warren {
namespace {

/// Only the votes of the highest rank count.
template <class T>
class RankedVotes {
public:
    void add(int rank, const T& value) {
        if (rank > rank_) {
            rank_ = rank;
            counts_.clear();
        }
        if (rank == rank_) {
            ++counts_[value];
        }
    }
    bool empty() const { return counts_.empty(); }
    const T& winner() const {
        return std::ranges::max_element(counts_, {}, [](const auto& entry) { return entry.second; })->first;
    }

private:
    int rank_ = 0;
    std::map<T, int> counts_;
};

bool isNamedForCorridors(const TemplateSet& set) {
    return set.id.text().starts_with("corridor") || set.id.text().starts_with("Corridor");
}

} // namespace

std::optional<SetId> likelySet(const Project& project, const Floor& floor, const Room* neighbour) {
    if (neighbour != nullptr && neighbour->role == RoomRole::None) {
        return neighbour->set;
    }
    RankedVotes<SetId> votes;
    for (const auto& other : project.floors) {
        for (const Room& room : other->rooms) {
            votes.add((room.role == RoomRole::None ? 2 : 0) + (other->id == floor.id ? 1 : 0), room.set);
        }
    }
    if (!votes.empty()) {
        return votes.winner();
    }
    if (project.sets.empty()) {
        return std::nullopt;
    }
    return std::ranges::min_element(project.sets, {}, isNamedForCorridors)->id;
}

std::optional<SetId> likelyCorridor(const Project& project, const Floor& floor, const Room& from, const Room& to) {
    RankedVotes<std::optional<SetId>> votes;
    const IdIndex<RoomId> rooms(floor.rooms);
    for (const Connection& connection : floor.connections) {
        const auto a = rooms.find(connection.from);
        const auto b = rooms.find(connection.to);
        if (a && b) {
            const bool alike = std::minmax(floor.rooms[*a].set, floor.rooms[*b].set) == std::minmax(from.set, to.set);
            const bool near = connection.from == from.id || connection.to == from.id || connection.from == to.id ||
                              connection.to == to.id;
            votes.add((alike ? 2 : 0) + (near ? 1 : 0), connection.corridor);
        }
    }
    for (std::size_t index = 0; index < project.floors.size() && votes.empty(); ++index) {
        for (const Connection& connection : project.floors[index]->connections) {
            votes.add(0, connection.corridor);
        }
    }
    if (!votes.empty()) {
        return votes.winner();
    }
    const auto named = std::ranges::find_if(
        project.sets, [](const TemplateSet& set) { return isNamedForCorridors(set) && !set.templates.empty(); });
    return named == project.sets.end() ? std::nullopt : std::optional(named->id);
}

} // namespace warren
