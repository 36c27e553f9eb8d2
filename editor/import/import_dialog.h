#pragma once

#include "core/import/add_rooms.h"
#include "editor/generation/latest_job.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;

namespace warren {

class ImportPreview;
class WallChooser;

using SourceMaps = std::vector<std::shared_ptr<const SourceMap>>;

/// Shows what each level of some maps would become, and lets the designer change it before anything is imported.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// With `only`, that is the one level ticked at first.
    ImportDialog(Project project, const SourceMaps& maps, const std::optional<std::string>& only, QWidget* parent);

    /// Those that are ticked.
    std::vector<ImportedRoom> rooms() const;
    ImportOptions options() const;

private:
    struct Entry {
        std::shared_ptr<const SourceMap> map;
        const SourceLevel* level = nullptr;
        std::optional<WallChoice> walls;
        /// Null while it is being worked out.
        std::shared_ptr<const RoomResult> room;
    };

    void layOut();
    Entry& current();
    void chooseWalls(const std::optional<WallChoice>& walls);
    void buildRooms();
    void showCurrent();
    bool isTicked(std::size_t index) const;
    void updateButton();

    Project project_;
    std::vector<Entry> entries_;
    QListWidget* levels_;
    ImportPreview* preview_;
    WallChooser* walls_;
    QComboBox* set_;
    QCheckBox* link_;
    QLabel* heading_;
    QLabel* report_;
    QPushButton* accept_ = nullptr;
    LatestJob building_;
    LatestJob painting_;
};

} // namespace warren
