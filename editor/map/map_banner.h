#pragma once

#include "editor/map/map_canvas.h"

#include <QTimer>

class QLabel;
class QPushButton;

namespace warren {

/// Lies over the top of a map, and fades it, while the map is not the project's present floor: it says why, and offers
/// the next step.
class MapBanner : public QWidget {
    Q_OBJECT

public:
    MapBanner(Workbench& workbench, GenerationController& controller, MapCanvas& canvas, MapSize size);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followController();
    void showProgress();
    void showFailure(const Generated& failed);
    void say(const QString& headline, const QString& detail, const QString& button, std::function<void()> onClick);

    Workbench& workbench_;
    GenerationController& controller_;
    MapCanvas& canvas_;
    bool isBrief_;
    bool isFailure_ = false;
    QLabel* headline_;
    QLabel* detail_;
    QPushButton* button_;
    std::function<void()> onClick_;
    /// Most runs end before it does, and so never flash a banner.
    QTimer patience_;
};

} // namespace warren
