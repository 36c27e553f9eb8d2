#pragma once

#include "editor/playtest/play_prompts.h"
#include "editor/walk/walker.h"

#include <QWidget>

namespace warren {

/// The game in first person: one side of the party's scene, or all four laid out like an opened box.
class WalkView : public QWidget {
    Q_OBJECT

public:
    /// A hotspot that takes clicks, in the widget's pixels.
    struct Target {
        std::uint32_t hotspot = none;
        Facing side = Facing::North;
        QRect area;
        /// A point of it that no other covers.
        QPoint grip;
    };

    struct Options {
        bool isBox = false;
        bool showsMinimap = true;
        /// The opened box always marks them.
        bool marksHotspots = false;
    };

    explicit WalkView(Walker& walker);

    const Options& options() const { return options_; }
    void toggle(bool Options::* option);

    /// These act on the chosen hotspot if it is of their kind, or else on the one nearest the middle of the view.
    void goForward();
    void use();
    /// From left to right.
    void chooseNext();

    const ViewCache& cache() const { return cache_; }
    /// From the bottom up.
    const std::vector<Target>& targets() const { return targets_; }
    /// Empty for a side that is not shown.
    QRect areaOfSide(Facing side) const;
    /// Of the hotspot that is under the pointer or chosen, or else empty.
    QString label() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    void pointAt(std::optional<QPoint> pointer);
    QRect pictureArea() const;
    QRect minimapArea() const;
    const Target* targetAt(QPoint at) const;
    /// The one that has the label.
    const Target* pickedTarget() const;
    const Target* targetOfKey(bool isDeed) const;
    /// The quarter turns clockwise that a click there makes, where it meets no hotspot.
    int turnAt(QPoint at) const;
    std::vector<KeyHint> hints() const;

    void paintSides(QPainter& painter);
    void paintTurnStrips(QPainter& painter) const;
    void paintTargets(QPainter& painter) const;

    Walker& walker_;
    ViewCache cache_;
    Options options_;
    std::vector<Target> targets_;
    std::optional<QPoint> pointer_;
    /// The hotspot chosen with the keyboard, and the view that it is in.
    std::uint32_t chosen_ = none;
    ViewCache::Side chosenIn_;
    /// Stays up until the next is drawn, after a move out of the preload window.
    QImage lastShown_;
};

} // namespace warren
