#include "editor/project/scene_rows.h"

#include "core/model/limits.h"

namespace warren {

void addSceneRows(Form& form, Document& document) {
    const auto add = [&](const QString& id, const QString& label, const QString& tooltip, int SceneSettings::* member,
                         const Range<int>& range) {
        form.addInteger({id, label, tooltip,
                         [&document, member] { return std::vector{document.project().scenes.*member}; },
                         [member](Project& project, const int& value) { project.scenes.*member = value; }},
                        range);
    };
    form.addHeading(QObject::tr("Scenes"));
    add("scenes.preload", QObject::tr("Preload window"),
        QObject::tr("A scene preloads those whose numbers are at most this far from its own."), &SceneSettings::preload,
        {1, limits::count});
    add("scenes.perLocation", QObject::tr("Per location"),
        QObject::tr("A floor with more scenes than this is split into several locations. 0 never splits."),
        &SceneSettings::perLocation, {0, limits::count, 5});
}

} // namespace warren
