#include "editor/art/art_properties.h"

#include "core/art/built_in.h"
#include "core/model/limits.h"
#include "editor/drawing/map_palette.h"
#include "editor/forms/edited.h"
#include "editor/forms/qt_text.h"
#include "editor/project/part_commands.h"
#include "editor/project/part_properties.h"

#include <QDir>
#include <QPushButton>

namespace warren {
namespace {

std::vector<Choice> themeChoices(const Project* project, const QString& unset) {
    std::vector<Choice> choices{{"", unset}};
    for (const ArtTheme& each : builtInThemes()) {
        if (project == nullptr || !indexOf(project->themes, each.id)) {
            choices.push_back({each.id.text(), qtText(each.id)});
        }
    }
    if (project != nullptr) {
        for (const auto& each : project->themes) {
            choices.push_back({each->id.text(), qtText(each->id)});
        }
    }
    return choices;
}

template <class Part>
void addThemeChoice(Workbench& workbench, SubjectKind kind, const Edited<Part>& parts, const QString& id,
                    const QString& unset) {
    Document& document = workbench.document();
    auto* form = new Form(document);
    form->addHeading(QObject::tr("Art"));
    form->addChoice(
        parts.optionalId({id, QObject::tr("Theme"),
                          QObject::tr("The tiles that draw its rooms where they have no art of their own.")},
                         &Part::theme),
        [&document, unset] { return themeChoices(&document.project(), unset); });
    workbench.addProperties({kind, form});
}

void addImageRow(Form& form, ArtSession& session) {
    auto* button = new QPushButton;
    button->setObjectName("tileset.image");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form.addRow(QObject::tr("Image"), button, [&session] { return session.selectedTileset() != nullptr; });
    form.onRefresh([&session, button] {
        if (const Tileset* tileset = session.selectedTileset()) {
            constexpr int widestName = 130;
            const QString name = QFileInfo(qtText(tileset->image)).fileName();
            button->setText(plainMenuText(button->fontMetrics().elidedText(name, Qt::ElideMiddle, widestName)));
            button->setToolTip(plainTooltip(QDir::toNativeSeparators(qtText(tileset->image))));
        }
    });
    QObject::connect(button, &QPushButton::clicked, &form, [&session] {
        const QString path = askForImage(session.workbench());
        if (const Tileset* tileset = session.selectedTileset(); tileset != nullptr && !path.isEmpty()) {
            Project project = session.document().committed();
            project.tilesets[indexOf(project.tilesets, tileset->id).value()].image = path.toStdString();
            session.document().apply(QObject::tr("Change Image"), std::move(project));
        }
    });
    form.addNote([&session] {
        const Tileset* tileset = session.selectedTileset();
        if (tileset == nullptr) {
            return QString();
        }
        const Sheet sheet = session.sheets().sheetOf(*tileset);
        return sheet.image.isNull() ? QObject::tr("It cannot be shown. Check the image and the sizes.")
                                    : QObject::tr("%1 \u00d7 %2 pixels: %3 \u00d7 %4 tiles")
                                          .arg(sheet.image.width())
                                          .arg(sheet.image.height())
                                          .arg(sheet.file.columns)
                                          .arg(sheet.file.rows);
    });
}

void addTilesetForm(ArtSession& session) {
    Document& document = session.document();
    Form& form = *addNamedForm(session.workbench(), SubjectKind::Tileset);
    addImageRow(form, session);
    const Edited<Tileset> tilesets = partsInHand(document, &Project::tilesets);
    const auto addPixels = [&](int Tileset::* member, int least, const PropertyWords& words) {
        form.addInteger(tilesets.plain(words, member), {least, limits::tilePixels});
    };
    addPixels(&Tileset::tileWidth, 1, {"tileset.tile_width", QObject::tr("Tile width"), QObject::tr("In pixels.")});
    addPixels(&Tileset::tileHeight, 1, {"tileset.tile_height", QObject::tr("Tile height"), QObject::tr("In pixels.")});
    addPixels(&Tileset::margin, 0,
              {"tileset.margin", QObject::tr("Margin"), QObject::tr("Pixels before the first tile.")});
    addPixels(&Tileset::spacing, 0, {"tileset.spacing", QObject::tr("Spacing"), QObject::tr("Pixels between tiles.")});
    const auto addGrid = [&](std::optional<int> Tileset::* member, const QString& id, const QString& label) {
        form.addInteger(
            tilesets.optionalCount(
                {id, label, QObject::tr("The pixels of a map cell, for tiles that reach beyond their cell.")}, member),
            {0, limits::tilePixels, 1, QObject::tr("As the tile")});
    };
    addGrid(&Tileset::gridWidth, "tileset.grid_width", QObject::tr("Cell width"));
    addGrid(&Tileset::gridHeight, "tileset.grid_height", QObject::tr("Cell height"));
    form.addText(tilesets.property<std::string>(
        {"tileset.colour_key", QObject::tr("Colour key"),
         QObject::tr("A colour, such as #ff00ff, to treat as transparent.")},
        [](const Tileset& each) {
            return each.colourKey ? toQColor(*each.colourKey).name().toStdString() : std::string();
        },
        [&session](Tileset& each, const std::string& text) {
            if (const QColor key = QColor::fromString(qtText(text)); key.isValid()) {
                each.colourKey = fromQColor(key);
            } else if (text.empty()) {
                each.colourKey.reset();
            } else {
                session.workbench().notify(QObject::tr("'%1' is not a colour such as #ff00ff.").arg(qtText(text)));
            }
        }));
    addUsers(session.workbench(), SubjectKind::Tileset,
             QObject::tr("Nothing yet. Paint a template with it, or map a theme onto it."));
}

void addThemeForm(Workbench& workbench) {
    Document& document = workbench.document();
    Form& form = *addNamedForm(workbench, SubjectKind::Theme);
    const Edited<ArtTheme> themes = partsInHand(document, &Project::themes);
    form.addChoice(themes.optionalId({"theme.base", QObject::tr("Based on"),
                                      QObject::tr("The built-in theme that gives whatever this one has no tile for.")},
                                     &ArtTheme::base),
                   [] { return themeChoices(nullptr, QObject::tr("Default")); });
    form.addCheck(
        themes.plain({"theme.outer_edges", QObject::tr("Walls have outer edges"),
                      QObject::tr("Walls also end towards the space outside rooms. Set this before mapping them.")},
                     &ArtTheme::outerEdges));
    form.addCheck(themes.plain({"theme.shadows", QObject::tr("Walls cast shadows"),
                                QObject::tr("Shade the floor to the south and east of walls.")},
                               &ArtTheme::shadows));
    addUsers(workbench, SubjectKind::Theme, QObject::tr("Nothing yet. Choose it as the theme of a floor or a set."));
}

} // namespace

void addArtProperties(ArtSession& session) {
    Workbench& workbench = session.workbench();
    addTilesetForm(session);
    addThemeForm(workbench);
    addThemeChoice(workbench, SubjectKind::Floor, partsInHand(session.document(), &Project::floors), "floor.theme",
                   QObject::tr("Default"));
    addThemeChoice(workbench, SubjectKind::Set, partsInHand(session.document(), &Project::sets), "set.theme",
                   QObject::tr("As the floor"));
}

} // namespace warren
