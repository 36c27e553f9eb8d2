#include "editor/import/wall_chooser.h"

#include "core/import/wall_choice.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QVBoxLayout>

namespace warren {
namespace {

constexpr int tileIconSide = 24;

/// A picture of each tile that a layer uses, by its value.
std::map<int, QIcon> tileIconsOf(const SourceMap& map, const SourceLayer& layer) {
    std::map<int, QIcon> icons;
    std::map<std::uint32_t, QImage> sheets;
    for (std::size_t index = 0; !layer.isIntGrid && layer.art.size() == layer.values.size() && index < layer.art.size();
         ++index) {
        const SourceCell& cell = layer.art[index];
        const SourceTileset& tileset = map.tilesets[cell.tileset];
        if (tileset.sheet && !icons.contains(layer.values[index].value)) {
            const QImage& sheet = sheets.try_emplace(cell.tileset, qtText(tileset.sheet->path)).first->second;
            const Size size = tileset.tileSize;
            const QImage tile =
                sheet.copy(tileset.margin + cell.tile % tileset.columns() * (size.width + tileset.spacing),
                           tileset.margin + cell.tile / tileset.columns() * (size.height + tileset.spacing), size.width,
                           size.height);
            icons[layer.values[index].value] =
                tile.isNull() ? QIcon()
                              : QPixmap::fromImage(tile.scaled(tileIconSide, tileIconSide, Qt::KeepAspectRatio));
        }
    }
    return icons;
}

} // namespace

WallChooser::WallChooser()
    : sources_(new QComboBox), values_(new QListWidget),
      hint_(plainLabel("Tick the walls, or click them in the picture.", "muted")),
      alsoSolid_(new QCheckBox("Solid tiles of other layers too")) {
    sources_->setObjectName("import.walls");
    sources_->setAccessibleName("Walls from");
    sources_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    values_->setObjectName("import.values");
    hint_->setWordWrap(true);
    hint_->hide();
    values_->setIconSize({tileIconSide, tileIconSide});
    values_->setMaximumHeight(150);
    values_->hide();
    alsoSolid_->setObjectName("import.alsoSolid");
    alsoSolid_->setToolTip("Crates, pillars and other tiles that have a collision shape block the way.");
    alsoSolid_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(sources_);
    column->addWidget(hint_);
    column->addWidget(values_);
    column->addWidget(alsoSolid_);
    connect(alsoSolid_, &QCheckBox::clicked, this, [this](bool isTicked) {
        inUse_->alsoSolid = isTicked;
        emit chosen(inUse_);
    });
    connect(sources_, &QComboBox::activated, this, [this](int index) {
        listed_ = nullptr;
        emit chosen(choices_[static_cast<std::size_t>(index)]);
    });
    connect(values_, &QListWidget::itemChanged, this, &WallChooser::chooseValues);
}

void WallChooser::showLevel(const SourceMap& map, const SourceLevel& level, const std::optional<WallChoice>& inUse,
                            bool isGuess) {
    const SourceLayer* layer = inUse && inUse->from == WallsFrom::Layer ? findLayer(level, inUse->layer) : nullptr;
    sources_->clear();
    choices_.clear();
    const auto offer = [&](const QString& text, const std::optional<WallChoice>& choice, bool isInUse) {
        sources_->addItem(text);
        choices_.push_back(choice);
        if (isInUse && !isGuess) {
            sources_->setCurrentIndex(sources_->count() - 1);
        }
    };
    offer(isGuess && inUse ? "Guess: " + qtText(wordsFor({inUse->from, inUse->layer})) : "Guess", {}, false);
    for (const SourceLayer& each : level.layers) {
        // All of a layer that fills the map would leave no floor, so its walls are picked tile by tile.
        const bool isFull =
            !each.isIntGrid && std::ssize(each.values) >= std::int64_t{level.bounds.width()} * level.bounds.height();
        offer((each.isIntGrid ? "IntGrid: " : "Layer: ") + qtText(each.name),
              choiceOf(each, isFull ? std::vector{noValue} : std::vector<int>()), &each == layer);
    }
    offer("Solid tiles on any layer", WallChoice{WallsFrom::SolidTiles}, inUse && inUse->from == WallsFrom::SolidTiles);
    offer("The outline only", WallChoice{}, inUse && inUse->from == WallsFrom::Outline);

    values_->setVisible(layer != nullptr && (layer->legend.size() > 1 || !inUse->values.empty()));
    hint_->setVisible(!values_->isHidden());
    inUse_ = inUse;
    alsoSolid_->setVisible(layer != nullptr && hasProps(level, *layer));
    alsoSolid_->setChecked(inUse && inUse->alsoSolid);
    if (layer != nullptr && layer != listed_) {
        listValues(map, *layer, inUse->values);
    }
    listed_ = layer;
}

void WallChooser::listValues(const SourceMap& map, const SourceLayer& layer, const std::vector<int>& chosenValues) {
    const QSignalBlocker quiet(values_);
    const std::vector<int> walls = wallValuesOf(layer, chosenValues);
    std::map<int, QIcon> icons = tileIconsOf(map, layer);
    values_->clear();
    for (const auto& [value, info] : layer.legend) {
        const QString text = QString("%1 %2  ").arg(layer.isIntGrid ? "Value" : "Tile").arg(value) + qtText(info.name);
        auto* item = new QListWidgetItem(icons[value], text, values_);
        item->setData(Qt::UserRole, value);
        item->setCheckState(std::ranges::binary_search(walls, value) ? Qt::Checked : Qt::Unchecked);
    }
}

void WallChooser::toggleValueAt(Point cell) {
    if (listed_ == nullptr || values_->isHidden()) {
        return;
    }
    const auto found = std::ranges::find(listed_->values, cell, &SourceValue::at);
    if (found != listed_->values.end()) {
        const auto row = std::distance(listed_->legend.begin(), listed_->legend.find(found->value));
        QListWidgetItem* item = values_->item(static_cast<int>(row));
        values_->setCurrentItem(item);
        item->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    }
}

void WallChooser::chooseValues() {
    if (listed_ == nullptr) {
        return;
    }
    WallChoice choice{WallsFrom::Layer, listed_->name, {}, alsoSolid_->isChecked()};
    for (int row = 0; row < values_->count(); ++row) {
        if (values_->item(row)->checkState() == Qt::Checked) {
            choice.values.push_back(values_->item(row)->data(Qt::UserRole).toInt());
        }
    }
    if (choice.values.empty()) {
        choice.values = {noValue};
    }
    emit chosen(choice);
}

} // namespace warren
