#include "editor/art/art_properties.h"

#include "core/art/built_in.h"
#include "core/model/limits.h"
#include "editor/drawing/map_palette.h"
#include "editor/forms/form.h"
#include "editor/forms/qt_text.h"
#include "editor/project/part_properties.h"

#include <QDir>
#include <QImageReader>
#include <QPushButton>

namespace warren {
namespace {

template <class T>
T& editable(T& entry) {
    return entry;
}
template <class T>
T& editable(Shared<T>& entry) {
    return entry.edit();
}

/// A property of the selected entries of one of the project's lists; for floors, of the current one if none is.
template <class T, class Entry>
Property<T> partProperty(Document& document, std::vector<Entry> Project::* list, Property<T> words, auto get,
                         auto set) {
    using PartId = decltype(valueOf(std::declval<Entry>()).id);
    const auto chosen = [&document] {
        auto ids = document.selection().ids<PartId>();
        if constexpr (std::is_same_v<PartId, FloorId>) {
            if (ids.empty() && document.currentFloor() != nullptr) {
                ids.push_back(document.selection().floor);
            }
        }
        return ids;
    };
    words.read = [=, &document] {
        std::vector<T> values;
        for (const PartId& id : chosen()) {
            if (const auto* entry = findById(document.project().*list, id)) {
                values.push_back(get(*entry));
            }
        }
        return values;
    };
    words.write = [=](Project& project, const T& value) {
        for (const PartId& id : chosen()) {
            set(editable((project.*list)[indexOf(project.*list, id).value()]), value);
        }
    };
    return words;
}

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

template <class Entry, class Part>
Property<std::string> themeProperty(Document& document, std::vector<Entry> Project::* list,
                                    std::optional<ThemeId> Part::* member, Property<std::string> words) {
    return partProperty(
        document, list, std::move(words),
        [member](const Part& part) { return (part.*member).value_or(ThemeId()).text(); },
        [member](Part& part, const std::string& id) {
            part.*member = id.empty() ? std::nullopt : std::optional(ThemeId(id));
        });
}

template <class Entry, class Part>
void addThemeChoice(Workbench& workbench, SubjectKind kind, std::vector<Entry> Project::* list,
                    std::optional<ThemeId> Part::* member, const QString& id, const QString& unset) {
    Document& document = workbench.document();
    auto* form = new Form(document);
    form->addHeading(QObject::tr("Art"));
    form->addChoice(themeProperty(document, list, member,
                                  {id, QObject::tr("Theme"),
                                   QObject::tr("The tiles that draw its rooms where they have no art of their own.")}),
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
    const auto addPixels = [&](int Tileset::* member, int least, Property<int> words) {
        form.addInteger(partProperty(
                            document, &Project::tilesets, std::move(words),
                            [member](const Tileset& each) { return each.*member; },
                            [member](Tileset& each, int value) { each.*member = value; }),
                        {least, limits::tilePixels});
    };
    addPixels(&Tileset::tileWidth, 1, {"tileset.tile_width", QObject::tr("Tile width"), QObject::tr("In pixels.")});
    addPixels(&Tileset::tileHeight, 1, {"tileset.tile_height", QObject::tr("Tile height"), QObject::tr("In pixels.")});
    addPixels(&Tileset::margin, 0,
              {"tileset.margin", QObject::tr("Margin"), QObject::tr("Pixels before the first tile.")});
    addPixels(&Tileset::spacing, 0, {"tileset.spacing", QObject::tr("Spacing"), QObject::tr("Pixels between tiles.")});
    const auto addGrid = [&](std::optional<int> Tileset::* member, const QString& id, const QString& label) {
        form.addInteger(
            partProperty<int>(
                document, &Project::tilesets,
                {id, label, QObject::tr("The pixels of a map cell, for tiles that reach beyond their cell.")},
                [member](const Tileset& each) { return (each.*member).value_or(0); },
                [member](Tileset& each, int value) { each.*member = value > 0 ? std::optional(value) : std::nullopt; }),
            {0, limits::tilePixels, 1, QObject::tr("As the tile")});
    };
    addGrid(&Tileset::gridWidth, "tileset.grid_width", QObject::tr("Cell width"));
    addGrid(&Tileset::gridHeight, "tileset.grid_height", QObject::tr("Cell height"));
    form.addText(partProperty<std::string>(
        document, &Project::tilesets,
        {"tileset.colour_key", QObject::tr("Colour key"),
         QObject::tr("A colour, such as #ff00ff, to treat as transparent.")},
        [](const Tileset& each) {
            return each.colourKey ? toQColor(*each.colourKey).name().toStdString() : std::string();
        },
        [](Tileset& each, const std::string& text) {
            const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
            if (const QColor key = QColor::fromString(qtText(text)); key.isValid()) {
                each.colourKey = Colour{byte(key.red()), byte(key.green()), byte(key.blue())};
            } else if (text.empty()) {
                each.colourKey.reset();
            }
        }));
    addUsers(session.workbench(), SubjectKind::Tileset,
             QObject::tr("Nothing yet. Paint a template with it, or map a theme onto it."));
}

void addThemeForm(Workbench& workbench) {
    Document& document = workbench.document();
    Form& form = *addNamedForm(workbench, SubjectKind::Theme);
    form.addChoice(themeProperty(document, &Project::themes, &ArtTheme::base,
                                 {"theme.base", QObject::tr("Based on"),
                                  QObject::tr("The built-in theme that gives whatever this one has no tile for.")}),
                   [] { return themeChoices(nullptr, QObject::tr("Default")); });
    const auto addSwitch = [&](bool ArtTheme::* member, Property<bool> words) {
        form.addCheck(partProperty(
            document, &Project::themes, std::move(words), [member](const ArtTheme& each) { return each.*member; },
            [member](ArtTheme& each, bool value) { each.*member = value; }));
    };
    addSwitch(&ArtTheme::outerEdges,
              {"theme.outer_edges", QObject::tr("Walls have outer edges"),
               QObject::tr("Walls also end towards the space outside rooms. Set this before mapping them.")});
    addSwitch(&ArtTheme::shadows, {"theme.shadows", QObject::tr("Walls cast shadows"),
                                   QObject::tr("Shade the floor to the south and east of walls.")});
    addUsers(workbench, SubjectKind::Theme, QObject::tr("Nothing yet. Choose it as the theme of a floor or a set."));
}

} // namespace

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

void addArtProperties(ArtSession& session) {
    Workbench& workbench = session.workbench();
    addTilesetForm(session);
    addThemeForm(workbench);
    addThemeChoice(workbench, SubjectKind::Floor, &Project::floors, &Floor::theme, "floor.theme",
                   QObject::tr("Default"));
    addThemeChoice(workbench, SubjectKind::Set, &Project::sets, &TemplateSet::theme, "set.theme",
                   QObject::tr("As the floor"));
}

} // namespace warren
