#include "editor/import/import_feature.h"

#include "core/art/theme_from_art.h"
#include "core/export/names.h"
#include "core/import/first_floor.h"
#include "core/problems/wording.h"
#include "editor/files/file_keeper.h"
#include "editor/forms/edited.h"
#include "editor/forms/qt_text.h"
#include "editor/import/import_dialog.h"
#include "editor/import/template_links.h"
#include "editor/map_files/read_map.h"
#include "editor/map_files/template_tmx.h"

#include <QDir>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

namespace warren {
namespace {

constexpr auto importerName = "importer";

/// Takes files from the disk through the dialog into the document.
class MapImporter : public QObject {
public:
    /// The dialog opens over the window that holds `anchor`.
    MapImporter(Workbench& workbench, QWidget* anchor) : QObject(&workbench), workbench_(workbench), anchor_(anchor) {
        setObjectName(importerName);
    }

    void chooseAndOffer() {
        const QStringList paths = workbench_.dialogs().filesToOpen(
            "Import Maps", mapFolder().path(), "Tiled and LDtk files (*.tmx *.tmj *.json *.ldtk);;All files (*)");
        if (!paths.isEmpty()) {
            offer(paths);
        }
    }

    void offer(const QStringList& paths, const std::optional<std::string>& only = {}) {
        QSettings().setValue(folderKey, QFileInfo(paths.front()).absolutePath());
        reading_.start(
            [paths](const Control&) {
                std::pair<SourceMaps, QStringList> read;
                for (const QString& path : paths) {
                    if (auto map = readMap(path)) {
                        read.first.push_back(std::make_shared<SourceMap>(std::move(*map)));
                    } else {
                        read.second << qtText(map.error().message());
                    }
                }
                return read;
            },
            [this, only](const std::pair<SourceMaps, QStringList>& read) {
                if (!read.second.isEmpty()) {
                    workbench_.dialogs().tell(read.first.empty() ? "The map cannot be imported."
                                                                 : "Some maps cannot be imported.",
                                              read.second.mid(0, 8).join("\n\n"));
                }
                if (!read.first.empty()) {
                    openDialog(read.first, only);
                }
            });
    }

    void exportCurrent() {
        const Project project = workbench_.document().committed();
        const RoomTemplate* room = findById(project.templates, workbench_.document().selection().templateId);
        const QString suggestion = mapFolder().filePath(qtText(safeFileName(room->id.text(), "template")) + ".tmx");
        const QString path = workbench_.dialogs().fileToSave("Export Template", suggestion, "Tiled maps (*.tmx)");
        if (path.isEmpty()) {
            return;
        }
        if (const auto saved = saveTemplateTmx(project, *room, path); !saved) {
            workbench_.dialogs().tell("The template could not be exported.", qtText(saved.error().message()));
            return;
        }
        QSettings().setValue(folderKey, QFileInfo(path).absolutePath());
        workbench_.notify("Wrote " + QFileInfo(path).fileName() + ". Import it to bring changes back.");
    }

private:
    static constexpr auto folderKey = "import/folder";

    QDir mapFolder() const {
        const QString project = workbench_.service<FileKeeper>()->path();
        return QSettings()
            .value(folderKey, project.isEmpty() ? QDir::homePath() : QFileInfo(project).path())
            .toString();
    }

    void openDialog(const SourceMaps& maps, const std::optional<std::string>& only) {
        auto* dialog = new ImportDialog(workbench_.document().committed(), maps, only, anchor_->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] { take(dialog->rooms(), dialog->options()); });
        dialog->open();
    }

    /// With no project open, the rooms make a new one.
    void take(const std::vector<ImportedRoom>& rooms, const ImportOptions& options) {
        Document& document = workbench_.document();
        const auto added =
            addRooms(document.isOpen() ? document.committed() : Project{.name = "Untitled"}, rooms, options);
        if (!added) {
            workbench_.dialogs().tell("The map cannot be imported.", qtText(added.error()));
            return;
        }
        if (const std::string losses = added->losses();
            !losses.empty() && workbench_.dialogs().ask(
                                   {"Replace your edits?", qtText(losses), {"Replace", "Cancel"}, true}) != "Replace") {
            return;
        }
        const Subject first = Subject::of(added->rooms.front().id);
        if (document.isOpen()) {
            document.apply("Import Map", added->project, {.select = std::vector{first}});
        } else if (workbench_.service<FileKeeper>()->openUnsaved(withFirstFloor(added->project))) {
            document.history().resetClean();
        }
        workbench_.reveal({first});
        std::vector<TemplateId> ids;
        std::ranges::transform(added->rooms, std::back_inserter(ids), &AddedRoom::id);
        const bool anyIsNew = std::ranges::any_of(added->rooms, &AddedRoom::isNew);
        workbench_.notify(qtText(fmt::format("{} {}.", anyIsNew ? "Imported" : "Updated", listed(ids, "and", 3))));
    }

    Workbench& workbench_;
    QWidget* anchor_;
    LatestJob reading_;
};

void makeThemeFromArt(Workbench& workbench) {
    Document& document = workbench.document();
    auto themed = withThemeFromArt(document.committed(), *document.currentTemplate());
    if (!themed) {
        workbench.notify("This template has no art that replaces the theme, so it gives none.");
        return;
    }
    const ThemeId id = themed->themes.back()->id;
    document.apply("Make Theme from Art", std::move(*themed));
    workbench.notify(qtText(fmt::format("Made theme {}. Floors that had no theme now use it.", id)));
}

void addSourceRows(Form& form, Document& document, const std::vector<QAction*>& actions) {
    const auto isImported = [&document] {
        return document.selection().ids<TemplateId>().size() < 2 && document.currentTemplate() != nullptr &&
               document.currentTemplate()->source;
    };
    form.addHeading("Imported map", isImported);
    form.addNote([&document, isImported] {
        return isImported() ? QFileInfo(qtText(document.currentTemplate()->source->file)).fileName() : QString();
    });
    form.addCheck(partsInHand(document, &Project::templates)
                      .where([](const RoomTemplate& room) { return room.source.has_value(); })
                      .property<bool>(
                          {"template.linked", "Reload when it changes",
                           "Saving the map updates this template. Your edits here are kept."},
                          [](const RoomTemplate& room) { return room.source->linked; },
                          [](RoomTemplate& room, bool linked) { room.source->linked = linked; }));
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text());
        button->setToolTip(action->toolTip());
        QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
        form.addRow({}, button, isImported);
    }
}

} // namespace

void installImport(Workbench& workbench) {
    Document& document = workbench.document();
    auto* form = new Form(document);
    auto* importer = new MapImporter(workbench, form);
    new TemplateLinks(workbench);
    workbench.actions().add({.id = "file.import",
                             .text = "Import…",
                             .tooltip = "Make templates from a Tiled map or an LDtk project.",
                             .icon = "import",
                             .shortcuts = {"Ctrl+I"},
                             .menu = "File",
                             .group = "import",
                             .worksWithoutProject = true,
                             .run = [importer] { importer->chooseAndOffer(); }});
    QAction* again = workbench.actions().add(
        {.id = "template.import_again",
         .text = "Import Again…",
         .tooltip = "Read the template's map again, and choose its walls anew.",
         .menu = "Template",
         .group = "import",
         .run =
             [importer, &document] {
                 const TemplateSource& source = *document.currentTemplate()->source;
                 importer->offer({qtText(source.file)}, source.level);
             },
         .enabled =
             [&document] { return document.currentTemplate() != nullptr && document.currentTemplate()->source; }});
    workbench.addProblemAction("link_clash", again);
    workbench.actions().add({.id = "template.export_tmx",
                             .text = "Export Template to Tiled…",
                             .tooltip = "Write the current template as a TMX map, to edit there and import again.",
                             .menu = "Template",
                             .group = "import",
                             .run = [importer] { importer->exportCurrent(); },
                             .enabled = [&document] { return document.currentTemplate() != nullptr; }});
    QAction* makeTheme = workbench.actions().add(
        {.id = "template.make_theme",
         .text = "Make Theme from Art",
         .tooltip = "Draw corridors and bare rooms with this template's wall and floor tiles.",
         .menu = "Template",
         .group = "import",
         .run = [&workbench] { makeThemeFromArt(workbench); },
         .enabled =
             [&document] {
                 return document.currentTemplate() != nullptr && !document.currentTemplate()->art.empty();
             }});
    addSourceRows(*form, document, {again, makeTheme});
    workbench.addProperties({SubjectKind::Template, form});
}

QStringList droppedMaps(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (isMapFile(url.toLocalFile())) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

void offerImport(Workbench& workbench, const QStringList& paths) {
    dynamic_cast<MapImporter&>(*workbench.findChild<QObject*>(importerName)).offer(paths);
}

} // namespace warren
