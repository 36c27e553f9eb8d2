#pragma once

#include "core/problems/problem.h"

namespace warren {

/// What the designer is working on. Every view shares it.
struct Selection {
    std::vector<Subject> subjects;
    /// The floor in the graph and on the map. It follows the subjects, and is empty only when there are no floors.
    FloorId floor;
    /// The template on the drawing canvas, likewise.
    TemplateId templateId;
    /// The project itself is selected, and so no subject is.
    bool isProject = false;

    /// The selected ids of one kind, such as `ids<RoomId>()`.
    template <class IdType>
    std::vector<IdType> ids() const {
        std::vector<IdType> found;
        for (const Subject& subject : subjects) {
            if (subject.kind == kindOf<IdType>()) {
                found.emplace_back(subject.id);
            }
        }
        return found;
    }

    friend bool operator==(const Selection&, const Selection&) = default;

private:
    template <class IdType>
    static SubjectKind kindOf() {
        if constexpr (requires { Subject::of(IdType{}); }) {
            return Subject::of(IdType{}).kind;
        } else {
            return Subject::of(FloorId{}, IdType{}).kind;
        }
    }
};

/// `selection` without what `project` lacks, and with a current floor and template wherever there is one.
Selection fittedTo(const Project& project, Selection selection);

} // namespace warren
