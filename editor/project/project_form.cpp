#include "editor/project/project_form.h"
#include "core/model/limits.h"
#include "core/problems/wording.h"
#include "editor/forms/edited.h"
#include "editor/forms/qt_text.h"

namespace warren {

Form* makeProjectForm(Document& document) {
    const Edited<Project> whole{[&document](const auto& visit) { visit(document.project()); },
                                [](Project& project, const auto& change) { change(project); }};
    auto* form = new Form(document);
    form->addHeading("Project");
    form->addText(whole.plain({"project.name", "Name", "It does not change the floors."}, &Project::name));
    form->addParagraph(whole.plain({"project.about", "About", "Your own notes on the project."}, &Project::about));
    form->addNumber(whole.plain({"project.tileMetres", "Tile in metres",
                                 "The side of a tile. A hidden switch is found from 1.9 m or less."},
                                &Project::tileMetres),
                    {limits::leastTileMetres, limits::greatestTileMetres, 0.1});
    form->addNote([&document] {
        const Project& project = document.project();
        std::size_t rooms = 0;
        for (const auto& floor : project.floors) {
            rooms += floor->rooms.size();
        }
        return qtText(fmt::format("{} on {}, drawn from {}. Select a room, or a part in the Project panel, to edit it.",
                                  counted(rooms, "room"), counted(project.floors.size(), "floor"),
                                  counted(project.templates.size(), "template")));
    });

    const Edited<SceneSettings> scenes = whole.within(&Project::scenes);
    form->addHeading("Scenes");
    form->addInteger(scenes.plain({"scenes.preload", "Preload window",
                                   "A scene preloads those whose numbers are at most this far from its own."},
                                  &SceneSettings::preload),
                     {1, limits::count});
    form->addInteger(
        scenes.plain({"scenes.perLocation", "Per location",
                      "A floor with more scenes than this is split into several locations. 0 never splits."},
                     &SceneSettings::perLocation),
        {0, limits::count, 5});
    return form;
}

} // namespace warren
