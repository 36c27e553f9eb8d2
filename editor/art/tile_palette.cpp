#include "editor/art/tile_palette.h"

#include "core/art/built_in.h"
#include "core/edit/art_edits.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/look/theme.h"

#include <QComboBox>
#include <QPainter>
#include <QVBoxLayout>

namespace warren {
namespace {

/// Pans and zooms like any canvas. Its unit is a pixel of the sheet.
class PaletteCanvas : public Canvas, private Tool {
public:
    explicit PaletteCanvas(ArtCanvas& target) : Canvas(1), target_(target) {
        setObjectName("art.palette");
        setAccessibleName(tr("Tiles"));
        setTool(this);
        connect(&target.session(), &ArtSession::stampChanged, this, qOverload<>(&QWidget::update));
    }

    void showTileset(const Tileset& tileset) {
        sheet_ = target_.session().sheets().sheetOf(tileset);
        if (std::exchange(id_, tileset.id) != tileset.id) {
            showTop();
        }
        update();
    }

protected:
    void paintContent(QPainter& painter, const QRectF& /*visible*/) override {
        if (sheet_.image.isNull()) {
            return;
        }
        const QTransform screen = toScreen();
        painter.resetTransform();
        paintSheet(painter, sheet_, screen.mapRect(contentBounds()), rect(), withAlpha(Qt::black, 0.25F));
        QRect chosen;
        for (const ArtCell& cell : target_.session().stamp().cells()) {
            chosen |= cell.tileset == id_ ? sheet_.rectOf(cell.tile) : QRect();
        }
        if (!chosen.isEmpty()) {
            painter.setPen(QPen(theme().accent, 2));
            painter.setBrush(withAlpha(theme().accent, 0.2F));
            painter.drawRect(screen.mapRect(QRectF(chosen)));
        }
    }
    void paintOverlay(QPainter& painter) override {
        if (sheet_.image.isNull()) {
            paintNotice(painter, qtText(sheet_.fault));
        }
    }
    QRectF contentBounds() const override { return sheet_.image.rect(); }
    void resizeEvent(QResizeEvent* event) override {
        Canvas::resizeEvent(event);
        showTop();
    }

private:
    struct Choosing : Gesture {
        Choosing(PaletteCanvas& owner, Point first) : palette(owner), start(first) {}
        void update(const PointerEvent& event) override {
            palette.target_.session().setStamp(stampOf(palette.id_, Box::spanning(start, palette.tileAt(event.at))));
        }
        void finish(const PointerEvent& event) override {
            update(event);
            ArtCanvas& target = palette.target_;
            if (target.tool() == target.toolOf(ArtToolKind::Eraser) ||
                target.tool() == target.toolOf(ArtToolKind::Picker)) {
                target.setTool(target.toolOf(ArtToolKind::Stamp));
            }
            target.setFocus();
        }
        void cancel() override {}

        PaletteCanvas& palette;
        Point start;
    };

    std::unique_ptr<Gesture> press(const PointerEvent& event) override {
        return sheet_.image.isNull() ? nullptr : std::make_unique<Choosing>(*this, tileAt(event.at));
    }

    Point tileAt(QPointF pixel) const {
        const SheetFile& file = sheet_.file;
        const auto along = [&](double at, int tile, int count) {
            return std::clamp(static_cast<int>(at - file.margin) / (tile + file.spacing), 0, count - 1);
        };
        return {along(pixel.x(), file.tileSize.width, file.columns), along(pixel.y(), file.tileSize.height, file.rows)};
    }

    /// As wide as the pane, from its first row.
    void showTop() {
        if (!sheet_.image.isNull() && width() > 0) {
            const double fitting = std::min(4.0, width() * 1.0 / sheet_.image.width());
            const double zoom = fitting < 1 ? fitting : std::floor(fitting);
            setView({{sheet_.image.width() / 2.0, height() / zoom / 2}, zoom});
        }
    }

    ArtCanvas& target_;
    TilesetId id_;
    Sheet sheet_;
};

} // namespace

void paintSheet(QPainter& painter, const Sheet& sheet, const QRectF& area, const QRectF& visible, const QColor& lines) {
    QImage chequer(16, 16, QImage::Format_RGB32);
    chequer.fill(QColor(0x4a, 0x4a, 0x54));
    for (const int corner : {0, 8}) {
        QPainter(&chequer).fillRect(corner, corner, 8, 8, QColor(0x54, 0x54, 0x5e));
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, area.width() < sheet.image.width());
    painter.fillRect(area & visible, QBrush(chequer));
    painter.drawImage(area, sheet.image);
    const QTransform toPixels = QTransform::fromTranslate(area.x(), area.y())
                                    .scale(area.width() / sheet.image.width(), area.height() / sheet.image.height());
    const SheetFile& file = sheet.file;
    const QRectF first = toPixels.mapRect(QRectF(sheet.rectOf({0, 0})));
    const QRectF last = toPixels.mapRect(QRectF(sheet.rectOf({file.columns - 1, file.rows - 1})));
    QList<QLineF> grid;
    for (int index = 0; index < std::max(file.columns, file.rows) && first.width() >= 5; ++index) {
        const QRectF tile =
            toPixels.mapRect(QRectF(sheet.rectOf({std::min(index, file.columns - 1), std::min(index, file.rows - 1)})));
        grid << QLineF(tile.left(), first.top(), tile.left(), last.bottom())
             << QLineF(tile.right(), first.top(), tile.right(), last.bottom())
             << QLineF(first.left(), tile.top(), last.right(), tile.top())
             << QLineF(first.left(), tile.bottom(), last.right(), tile.bottom());
    }
    painter.setPen(QPen(lines, 0));
    painter.drawLines(grid);
    painter.restore();
}

QWidget* makeTilePalette(ArtCanvas& canvas) {
    ArtSession& session = canvas.session();
    auto* pane = new QWidget;
    auto* chooser = new QComboBox;
    chooser->setObjectName("art.tileset");
    chooser->setToolTip(QObject::tr("The tileset to paint from"));
    settleInPanel(*chooser);
    auto* tiles = new PaletteCanvas(canvas);
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(chooser);
    column->addWidget(tiles, 1);

    const auto showChosen = [&session, chooser, tiles] {
        if (const Tileset* tileset =
                findTileset(session.document().project(), TilesetId(chooser->currentData().toString().toStdString()))) {
            tiles->showTileset(*tileset);
        }
    };
    const auto list = [&session, chooser, showChosen] {
        const Tileset* selected = session.selectedTileset();
        const QVariant chosen = selected != nullptr ? qtText(selected->id) : chooser->currentData();
        chooser->clear();
        for (const Tileset& tileset : session.document().project().tilesets) {
            chooser->addItem(qtText(tileset.id), qtText(tileset.id));
        }
        chooser->addItem(QObject::tr("warren (built in)"), qtText(builtInTileset().id));
        chooser->setCurrentIndex(std::max(0, chooser->findData(chosen)));
        showChosen();
    };
    QObject::connect(chooser, &QComboBox::activated, pane, showChosen);
    QObject::connect(&session, &ArtSession::picturesChanged, pane, list);
    QObject::connect(&session.document(), &Document::selectionChanged, pane, [&session, list] {
        if (session.selectedTileset() != nullptr) {
            list();
        }
    });
    QObject::connect(&session.document(), &Document::changed, pane, [list, chooser](const ChangeSet& changes) {
        if (changes.opened) {
            chooser->clear();
        }
        if (changes.opened || changes.tilesets) {
            list();
        }
    });
    list();
    return pane;
}

} // namespace warren
