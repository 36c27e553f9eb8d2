#include "editor/project/part_commands.h"

#include "core/edit/art_edits.h"
#include "core/edit/item_edits.h"
#include "core/edit/parts.h"
#include "core/edit/references.h"
#include "core/problems/wording.h"
#include "editor/forms/qt_text.h"

#include <unordered_set>

#include <QDir>
#include <QImageReader>

namespace warren {
namespace {

std::optional<SetId> selectedSet(const Document& document) {
    const std::vector<SetId> sets = document.selection().ids<SetId>();
    return sets.empty() ? std::nullopt : std::optional(sets.front());
}

NewPartResult withNewPart(const Document& document, SubjectKind kind) {
    const Project& project = document.committed();
    switch (kind) {
    case SubjectKind::Template:
        return addTemplate(project, selectedSet(document));
    case SubjectKind::Set:
        return addSet(project, document.selection().ids<TemplateId>());
    case SubjectKind::Item:
        return addItem(project, {ItemId("item")});
    case SubjectKind::Theme:
        return addTheme(project);
    case SubjectKind::Socket:
        return addSocket(project);
    default:
        return addFloor(project);
    }
}

std::string describePart(const Subject& part) {
    return fmt::format("{} '{}'", nounOf(part.kind), part.id);
}

QString labelFor(const QString& verb, const std::vector<Subject>& parts) {
    return verb + ' ' + (parts.size() == 1 ? titleOf(parts.front().kind) : QString("%1 Parts").arg(parts.size()));
}

void showNewPart(Workbench& workbench, NewPartResult added) {
    Document& document = workbench.document();
    if (!added) {
        workbench.notify(qtText(added.error()));
        return;
    }
    const SubjectKind kind = added->part.kind;
    document.apply("Add " + titleOf(kind), std::move(added->project), {.select = std::vector{added->part}});
    workbench.reveal({added->part});
    if (kind == SubjectKind::Template) {
        const Subject set = usersOf(document.committed(), added->part).front();
        workbench.notify(qtText(fmt::format("The new template is in {}.", describePart(set))));
    }
}

} // namespace

QString titleOf(SubjectKind kind) {
    const QString noun = qtText(nounOf(kind));
    return noun.front().toUpper() + noun.mid(1);
}

std::vector<Subject> selectedParts(const Document& document) {
    std::vector<Subject> parts;
    std::ranges::copy_if(document.selection().subjects, std::back_inserter(parts),
                         [](const Subject& subject) { return subject.floor.empty(); });
    return parts;
}

void addPart(Workbench& workbench, SubjectKind kind) {
    showNewPart(workbench, withNewPart(workbench.document(), kind));
}

void addCorridorPart(Workbench& workbench) {
    showNewPart(workbench, addCorridor(workbench.document().committed(), selectedSet(workbench.document())));
}

QString askForImage(Workbench& workbench) {
    const std::vector<Tileset>& tilesets = workbench.document().project().tilesets;
    const QString folder = tilesets.empty() ? QString() : QFileInfo(qtText(tilesets.back().image)).path();
    const QString path = workbench.dialogs().fileToOpen(QObject::tr("Choose an Image"), folder,
                                                        QObject::tr("Images (*.png *.bmp *.gif *.jpg *.jpeg)"));
    if (!path.isEmpty() && !QImageReader(path).canRead()) {
        workbench.dialogs().tell(QObject::tr("This is not a picture that Warren can read."),
                                 QDir::toNativeSeparators(path));
        return {};
    }
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

void addTilesetFromImage(Workbench& workbench) {
    if (const QString path = askForImage(workbench); !path.isEmpty()) {
        const Project& project = workbench.document().committed();
        const Size tile = project.tilesets.empty() ? Tileset{}.grid() : project.tilesets.back().grid();
        const TilesetId name(QFileInfo(path).completeBaseName().toStdString());
        showNewPart(workbench, addTileset(project, {name, path.toStdString(), tile.width, tile.height}));
    }
}

void duplicateSelectedParts(Workbench& workbench) {
    Document& document = workbench.document();
    const std::vector<Subject> parts = selectedParts(document);
    Project project = document.committed();
    std::vector<Subject> copies;
    for (const Subject& part : parts) {
        NewPartResult copied = duplicatePart(std::move(project), part);
        if (!copied) {
            workbench.notify(qtText(copied.error()));
            return;
        }
        project = std::move(copied->project);
        copies.push_back(copied->part);
    }
    document.apply(labelFor("Duplicate", parts), std::move(project), {.select = copies});
}

void deleteSelectedParts(Workbench& workbench) {
    constexpr std::size_t mostNamed = 5;
    Document& document = workbench.document();
    const std::vector<Subject> parts = selectedParts(document);
    Project project = document.committed();
    std::vector<std::string> names;
    std::vector<std::string> users;
    std::unordered_set<std::string> known;
    for (const Subject& part : parts) {
        names.push_back(describePart(part));
        for (const Subject& user : usersOf(project, part)) {
            if (known.insert(describePart(user)).second) {
                users.push_back(describePart(user));
            }
        }
        project = deletePart(std::move(project), part);
    }
    document.apply(labelFor("Delete", parts), std::move(project));
    if (!users.empty()) {
        workbench.notify(qtText(fmt::format("Deleted {}, used by {}. Undo brings everything back.",
                                            listed(names, "and", mostNamed), listed(users, "and", mostNamed))));
    }
}

bool canMoveSelectedPart(const Document& document, int places) {
    const std::vector<Subject>& selected = document.selection().subjects;
    const auto parts = selected.size() == 1 ? partsOf(document.committed(), selected[0].kind) : std::vector<Subject>();
    return !parts.empty() && selected[0] != (places < 0 ? parts.front() : parts.back());
}

void moveSelectedPart(Document& document, int places) {
    const Subject part = document.selection().subjects.front();
    document.apply(labelFor("Reorder", {part}), movePart(document.committed(), part, places));
}

} // namespace warren
