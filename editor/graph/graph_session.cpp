#include "editor/graph/graph_session.h"

#include "core/arrange/arrange.h"
#include "core/edit/graph_edits.h"
#include "editor/forms/qt_text.h"

namespace warren {
namespace {

/// Larger floors take longer than a frame or two.
constexpr std::size_t mostRoomsArrangedAtOnce = 44;

/// Places the rooms that have no position. For a small floor, `done` runs before this returns.
void completePositions(LatestJob& job, const Shared<Floor>& floor,
                       const std::function<void(const std::vector<Point>&)>& done) {
    job.cancel();
    if (floor->rooms.size() <= mostRoomsArrangedAtOnce) {
        done(arrangedPositions(*floor));
        return;
    }
    job.start([floor](const Control& control) { return arrangedPositions(*floor, control); },
              [done](const std::vector<Point>& positions) {
                  // There are none if the work failed.
                  if (!positions.empty()) {
                      done(positions);
                  }
              });
}

} // namespace

GraphSession::GraphSession(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&document, &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.opened) {
            implied_.clear();
            source_.reset();
            completer_.cancel();
            arranger_.cancel();
        }
        emit changed();
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        marksAreStale_ = true;
        emit changed();
    });
}

const GraphScene& GraphSession::scene() {
    const auto& floors = document_.project().floors;
    const auto index = indexOf(floors, floorId());
    if (!index) {
        source_.reset();
        completer_.cancel();
        scene_ = {};
    } else if (!source_ || !source_->sharesStorageWith(floors[*index])) {
        source_ = floors[*index];
        rebuild();
    }
    if (std::exchange(marksAreStale_, false)) {
        scene_.mark(selected(), problems_);
    }
    return scene_;
}

bool GraphSession::isReady() {
    scene();
    return source_ && !completer_.isBusy();
}

void GraphSession::rebuild() {
    completer_.cancel();
    const Shared<Floor> floor = *source_;
    const auto& implied = implied_[floor->id];
    std::vector<Point> positions;
    for (const Room& room : floor->rooms) {
        if (!room.position && !implied.contains(room.id)) {
            scene_ = {};
            findPositions(floor);
            return;
        }
        positions.push_back(room.position ? *room.position : implied.at(room.id));
    }
    scene_ = GraphScene(floor, positions);
    marksAreStale_ = true;
}

void GraphSession::fillImplied(Floor& floor) {
    const auto& implied = implied_[floor.id];
    for (Room& room : floor.rooms) {
        if (!room.position && implied.contains(room.id)) {
            room.position = implied.at(room.id);
        }
    }
}

void GraphSession::findPositions(Shared<Floor> floor) {
    fillImplied(floor.edit());
    completePositions(completer_, floor, [this, floor](const std::vector<Point>& positions) {
        for (std::size_t index = 0; index < positions.size(); ++index) {
            if (!floor->rooms[index].position) {
                implied_[floor->id].emplace(floor->rooms[index].id, positions[index]);
            }
        }
        rebuild();
        // Queued, because this may be running inside `scene`.
        QMetaObject::invokeMethod(this, &GraphSession::changed, Qt::QueuedConnection);
    });
}

void GraphSession::setProblems(Problems problems) {
    problems_ = std::move(problems);
    marksAreStale_ = true;
    emit changed();
}

const GraphPart& GraphSession::selected() const {
    if (std::exchange(selectedAtRevision_, document_.revision()) == document_.revision()) {
        return selected_;
    }
    selected_ = {};
    for (const Subject& subject : document_.selection().subjects) {
        if (subject.floor == floorId() && subject.kind == SubjectKind::Room) {
            selected_.rooms.emplace_back(subject.id);
        } else if (subject.floor == floorId() && subject.kind == SubjectKind::Connection) {
            selected_.connections.emplace_back(subject.id);
        }
    }
    return selected_;
}

std::vector<Subject> GraphSession::subjectsOf(const GraphPart& part) const {
    std::vector<Subject> subjects;
    subjects.reserve(part.rooms.size() + part.connections.size());
    for (const RoomId& room : part.rooms) {
        subjects.push_back(Subject::of(floorId(), room));
    }
    for (const ConnectionId& connection : part.connections) {
        subjects.push_back(Subject::of(floorId(), connection));
    }
    return subjects;
}

Project GraphSession::positioned() {
    scene();
    Project project = document_.committed();
    const Floor* floor = findById(project.floors, floorId());
    if (floor != nullptr && std::ranges::any_of(floor->rooms, [](const Room& room) { return !room.position; })) {
        fillImplied(editFloor(project, floorId()));
    }
    return project;
}

bool GraphSession::apply(const QString& label, GraphResult result) {
    if (!result) {
        return document_.apply(label, std::unexpected(result.error()));
    }
    document_.apply(label, std::move(result->project), {.select = subjectsOf(result->part)});
    if (!result->note.empty()) {
        emit noted(qtText(result->note));
    }
    return true;
}

void GraphSession::arrange() {
    const auto index = indexOf(document_.committed().floors, floorId());
    if (!index) {
        return;
    }
    const Shared<Floor> before = document_.committed().floors[*index];
    Shared<Floor> bare = before;
    for (Room& room : bare.edit().rooms) {
        room.position.reset();
    }
    completePositions(arranger_, bare, [this, before](const std::vector<Point>& positions) {
        const Floor* now = findById(document_.committed().floors, before->id);
        if (now == nullptr || *now != *before || document_.hasDraft()) {
            emit noted(tr("The graph was not arranged, because it changed meanwhile."));
        } else {
            document_.apply(tr("Arrange Graph"), withRoomPositions(document_.committed(), before->id, positions));
            emit arranged();
        }
        emit changed();
    });
    emit changed();
}

} // namespace warren
