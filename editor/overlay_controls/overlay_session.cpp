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
    const QSettings settings;
    for (const Overlay overlay : overlaysNamed({"all"})) {
        if (settings.value(settingOf(overlay), usualOverlays().contains(overlay)).toBool()) {
            view_.shown.insert(overlay);
        }
    }
    connect(&controller, &GenerationController::changed, this, &OverlaySession::followController);
    connect(this, &OverlaySession::changed, &workbench.actions(), [&workbench] { workbench.actions().refresh(); });
}

void OverlaySession::followController() {
    if (std::exchange(shown_, controller_.shown()) != controller_.shown()) {
        view_.scene = shown_ ? shown_->overlays : nullptr;
        mapViewpointsAgain();
        planRouteAgain();
    }
}

void OverlaySession::mapViewpointsAgain() {
    view_.viewpoints.reset();
    viewpointsJob_.cancel();
    if (view_.scene && view_.shows(Overlay::Viewpoints)) {
        viewpointsJob_.start(
            [dungeon = view_.scene->dungeon](const Control& control) {
                return std::make_shared<const ViewpointMap>(*dungeon, control);
            },
            [this](std::shared_ptr<const ViewpointMap> map) {
                view_.viewpoints = std::move(map);
                emit changed();
            });
    }
}

void OverlaySession::planRouteAgain() {
    view_.route.reset();
    view_.step.reset();
    routeJob_.cancel();
    if (reach() != nullptr && view_.shows(Overlay::RouteLine)) {
        routeJob_.start(
            [generated = shown_, wantsFatal = wantsFatal_](const Control& control) {
                return std::make_shared<const RoutePlan>(planRoute(generated->outcome, wantsFatal, control));
            },
            [this](std::shared_ptr<const RoutePlan> plan) {
                view_.route = std::move(plan);
                emit changed();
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
        mapViewpointsAgain();
    }
    if (overlay == Overlay::RouteLine) {
        planRouteAgain();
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
