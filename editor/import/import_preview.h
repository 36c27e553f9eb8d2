#pragma once

#include "core/import/imported_room.h"

#include <QImage>
#include <QWidget>

#include <functional>

namespace warren {

/// A room's art, with what Warren takes for its walls, pits and doors drawn over it.
class ImportPreview : public QWidget {
public:
    struct Picture {
        QImage art;
        Grid<Tile> tiles;
        std::vector<Box> doors;
        /// A door may lie anywhere along `doors`.
        bool doorsSlide = false;
        Point origin;
    };
    /// It may run on any thread.
    static Picture pictureOf(const ImportedRoom& imported);

    ImportPreview();

    void setPicture(Picture picture);
    /// Words in place of a picture.
    void setNotice(const QString& notice);
    void setShowsMarks(bool shows);
    const Picture& picture() const { return picture_; }

    /// Gets the level's cell under a click.
    std::function<void(Point)> onClick;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF pictureArea() const;
    void paintLegend(QPainter& painter) const;

    Picture picture_;
    /// One pixel a tile.
    QImage marks_;
    QString notice_;
    bool showsMarks_ = true;
};

} // namespace warren
