#include "editor/overlay_controls/overlay_session.h"

#include "editor/drawing/overlays/viewpoint_map.h"
#include "editor/forms/qt_text.h"

#include <QSettings>

namespace warren {
namespace {

QString settingOf(Overlay overlay) {
    return "overlays/" + qtText(keywordOf(overlay));
}

} // namespace

OverlaySession::OverlaySession(Workbench& workbench, GenerationController& controller)
    : QObject(&workbench), workbench_(workbench), controller_(controller) {
    pool_.setMaxThreadCount(1);
    scenePool_.setMaxThreadCount(1);
    const QSettings settings;
    for (const Overlay overlay : overlaysNamed({"all"})) {
        if (settings.value(settingOf(overlay), usualOverlays().contains(overlay)).toBool()) {
            view_.shown.insert(overlay);
        }
    }
    connect(&controller, &GenerationController::changed, this, &OverlaySession::followController);
    connect(this, &OverlaySession::changed, &workbench.actions(), [&workbench] { workbench.actions().refresh(); });
}

OverlaySession::~OverlaySession() {
    *scenesDropped_ = true;
}

void OverlaySession::followController() {
    if (std::exchange(shown_, controller_.shown()) != controller_.shown()) {
        view_.scene = shown_ ? shown_->overlays : nullptr;
        mapScenesAgain();
        planAgain();
    }
}

void OverlaySession::mapScenesAgain() {
    view_.viewpoints.reset();
    *scenesDropped_ = true;
    if (!view_.scene || !view_.shows(Overlay::Viewpoints)) {
        return;
    }
    scenesDropped_ = std::make_shared<std::atomic<bool>>();
    scenePool_.start([this, dungeon = view_.scene->dungeon, dropped = scenesDropped_] {
        if (*dropped) {
            return;
        }
        const auto take = [this, dropped,
                           map = std::make_shared<const ViewpointMap>(*dungeon, Control{dropped.get()})] {
            if (!*dropped) {
                view_.viewpoints = map;
                emit changed();
            }
        };
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
    });
}

void OverlaySession::planAgain() {
    view_.route.reset();
    view_.step.reset();
    pool_.clear();
    const std::uint64_t ticket = ++ticket_;
    if (reach() != nullptr && view_.shows(Overlay::RouteLine)) {
        pool_.start([this, ticket, generated = shown_, wantsFatal = wantsFatal_] {
            auto plan = std::make_shared<const RoutePlan>(planRoute(generated->outcome, wantsFatal));
            const auto take = [this, ticket, plan] {
                if (ticket == ticket_) {
                    view_.route = plan;
                    emit changed();
                }
            };
            QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
        });
    }
    emit changed();
}

void OverlaySession::setShown(Overlay overlay, bool isShown) {
    if (isShown) {
        view_.shown.insert(overlay);
    } else {
        view_.shown.erase(overlay);
    }
    QSettings().setValue(settingOf(overlay), isShown);
    if (overlay == Overlay::Viewpoints) {
        mapScenesAgain();
    }
    if (overlay == Overlay::RouteLine) {
        planAgain();
    } else {
        emit changed();
    }
}

void OverlaySession::showRoute(bool wantsFatal) {
    wantsFatal_ = wantsFatal;
    setShown(Overlay::RouteLine, true);
}

bool OverlaySession::canStep(int by) const {
    // No step at all, which shows the whole route, comes before the first.
    const std::ptrdiff_t next = (view_.step ? static_cast<std::ptrdiff_t>(*view_.step) : -1) + by;
    return view_.route && next >= -1 && next < std::ssize(view_.route->steps);
}

void OverlaySession::step(int by) {
    if (!canStep(by)) {
        return;
    }
    const int next = (view_.step ? static_cast<int>(*view_.step) : -1) + by;
    view_.step = next < 0 ? std::nullopt : std::optional<std::size_t>(next);
    if (view_.step && !view_.route->steps[*view_.step].corners.empty()) {
        const Position end = view_.route->steps[*view_.step].corners.back();
        Document& document = workbench_.document();
        if (const FloorId& floor = view_.scene->dungeon->graphOf(end.floor).id; floor != document.selection().floor) {
            document.setSelection({.floor = floor, .templateId = document.selection().templateId});
        }
        emit stepped(end.at);
    }
    emit changed();
}

} // namespace warren
