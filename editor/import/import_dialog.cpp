#include "editor/import/import_dialog.h"

#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/import/import_preview.h"
#include "editor/import/wall_chooser.h"
#include "editor/look/icons.h"
#include "editor/look/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace warren {

ImportDialog::ImportDialog(Project project, const SourceMaps& maps, const std::optional<std::string>& only,
                           QWidget* parent)
    : QDialog(parent), project_(std::move(project)), levels_(new QListWidget), preview_(new ImportPreview),
      walls_(new WallChooser), set_(new QComboBox), link_(new QCheckBox("Reload when the file changes")),
      heading_(plainLabel({}, "heading")), report_(plainLabel({}, "muted")) {
    setObjectName("import.dialog");
    setWindowTitle(maps.size() == 1 ? "Import " + QFileInfo(qtText(maps.front()->path)).fileName() : "Import Maps");
    link_->setChecked(true);
    for (const auto& map : maps) {
        for (const SourceLevel& level : map->levels) {
            const RoomTemplate* earlier = earlierImport(project_, *map, level);
            entries_.push_back({map, &level, earlier != nullptr ? earlier->source->walls : std::nullopt});
            auto* item = new QListWidgetItem(qtText(level.name), levels_);
            item->setCheckState(!only || only == level.key ? Qt::Checked : Qt::Unchecked);
            if (levels_->count() == 1 || only == level.key) {
                levels_->setCurrentItem(item);
                link_->setChecked(earlier == nullptr || earlier->source->linked);
            }
        }
    }
    for (const TemplateSet& set : project_.sets) {
        set_->addItem(qtText(set.id));
    }
    set_->setEditable(true);
    set_->setCurrentText(qtText(usualImportSet(project_)));
    layOut();

    connect(levels_, &QListWidget::currentRowChanged, this, &ImportDialog::showCurrent);
    connect(levels_, &QListWidget::itemChanged, this, &ImportDialog::updateButton);
    connect(walls_, &WallChooser::chosen, this, &ImportDialog::chooseWalls);
    preview_->onClick = [this](Point cell) { walls_->toggleValueAt(cell); };
    preview_->setNotice("Reading…");
    buildRooms();
}

void ImportDialog::layOut() {
    levels_->setObjectName("import.levels");
    levels_->setFixedWidth(190);
    levels_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    set_->setObjectName("import.set");
    set_->setToolTip("The set that new templates join. Type a name to make a new one.");
    set_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    link_->setObjectName("import.link");
    link_->setToolTip("Saving the map replaces the template's tiles and art, as one step that Undo takes back.");
    report_->setObjectName("import.report");
    report_->setWordWrap(true);
    report_->setAlignment(Qt::AlignTop);
    report_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    heading_->setWordWrap(true);

    auto* marks = new QCheckBox("Show walls and doors");
    marks->setChecked(true);
    connect(marks, &QCheckBox::toggled, preview_, &ImportPreview::setShowsMarks);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setIcon({});
    accept_ = buttons->addButton("Import", QDialogButtonBox::AcceptRole);
    accept_->setObjectName("import.accept");
    accept_->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QWidget;
    side->setFixedWidth(290);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(heading_);
    column->addWidget(plainLabel("Walls from"));
    column->addWidget(walls_);
    column->addWidget(report_, 1);
    column->addWidget(plainLabel("Add to the set"));
    column->addWidget(set_);
    column->addWidget(link_);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(12);
    grid->addWidget(levels_, 0, 0);
    grid->addWidget(preview_, 0, 1);
    grid->addWidget(side, 0, 2);
    grid->addWidget(marks, 1, 1);
    grid->addWidget(buttons, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    levels_->setVisible(entries_.size() > 1);
    resize(entries_.size() > 1 ? 1100 : 920, 600);
}

ImportDialog::Entry& ImportDialog::current() {
    return entries_[static_cast<std::size_t>(std::max(levels_->currentRow(), 0))];
}

/// The levels of one file share their layers, so they share the choice.
void ImportDialog::chooseWalls(const std::optional<WallChoice>& walls) {
    for (Entry& entry : entries_) {
        if (entry.map == current().map) {
            entry.walls = walls;
            entry.room.reset();
        }
    }
    buildRooms();
}

void ImportDialog::buildRooms() {
    updateButton();
    building_.start(
        [entries = entries_](const Control& control) {
            std::vector<Entry> built = entries;
            for (Entry& entry : built) {
                if (!entry.room && !control.isCancelled()) {
                    entry.room = std::make_shared<RoomResult>(roomOf(*entry.map, *entry.level, entry.walls));
                }
            }
            return built;
        },
        [this](const std::vector<Entry>& built) {
            for (std::size_t index = 0; index < built.size(); ++index) {
                entries_[index].room = built[index].room;
                levels_->item(static_cast<int>(index))
                    ->setIcon(*built[index].room ? QIcon() : icon("warning", theme().warning));
            }
            updateButton();
            showCurrent();
        });
}

void ImportDialog::showCurrent() {
    const Entry& entry = current();
    if (!entry.room) {
        return;
    }
    const RoomResult& room = *entry.room;
    walls_->showLevel(*entry.map, *entry.level, room ? room->walls : entry.walls, !entry.walls);
    if (!room) {
        painting_.cancel();
        heading_->setText(qtText(entry.level->name));
        report_->clear();
        preview_->setNotice(qtText(fmt::format("This is no room: {}.", room.error())));
        return;
    }
    heading_->setText(
        qtText(fmt::format("{}, {} by {}", room->room.id.text(), room->room.tiles.width(), room->room.tiles.height())));
    std::vector<std::string> lines = room->report;
    if (const RoomTemplate* old = templateReplacedBy(project_, *room)) {
        lines.insert(lines.begin(), fmt::format("Updates template {}.", old->id));
    }
    report_->setText(qtText(fmt::format("{}", fmt::join(lines, "\n\n"))));
    painting_.start([shared = entry.room](const Control&) { return ImportPreview::pictureOf(**shared); },
                    [this](ImportPreview::Picture picture) { preview_->setPicture(std::move(picture)); });
}

bool ImportDialog::isTicked(std::size_t index) const {
    return levels_->item(static_cast<int>(index))->checkState() == Qt::Checked && entries_[index].room &&
           *entries_[index].room;
}

void ImportDialog::updateButton() {
    int count = 0;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        count += isTicked(index) ? 1 : 0;
    }
    const bool isReady = std::ranges::all_of(entries_, [](const Entry& entry) { return entry.room != nullptr; });
    accept_->setEnabled(isReady && count > 0);
    accept_->setText(count > 1 ? QString("Import %1 Rooms").arg(count) : "Import");
}

std::vector<ImportedRoom> ImportDialog::rooms() const {
    std::vector<ImportedRoom> ticked;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        if (isTicked(index)) {
            ticked.push_back(**entries_[index].room);
        }
    }
    return ticked;
}

ImportOptions ImportDialog::options() const {
    const std::string set = set_->currentText().trimmed().toStdString();
    return {set.empty() ? std::nullopt : std::optional(SetId(set)), link_->isChecked()};
}

} // namespace warren
