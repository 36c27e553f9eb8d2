#include "editor/files/view_memory.h"

#include "editor/files/recent_files.h"
#include "editor/forms/qt_text.h"

#include <QSettings>

namespace warren {
namespace {

constexpr auto viewsKey = "views";

void storeViews(Workbench& workbench, const QString& path) {
    if (path.isEmpty()) {
        return;
    }
    const Selection& selection = workbench.document().selection();
    QVariantMap state{{"floor", qtText(selection.floor)}, {"template", qtText(selection.templateId)}};
    for (const Page& page : workbench.allPages()) {
        if (&page == workbench.currentPage()) {
            state["page"] = page.id;
        }
        if (page.canvas != nullptr && !page.canvas->isFitted()) {
            state[page.id + ".centre"] = page.canvas->view().centre;
            state[page.id + ".zoom"] = page.canvas->view().zoom;
        }
    }
    QSettings settings;
    const QVariantMap old = settings.value(viewsKey).toMap();
    QVariantMap kept;
    for (const QString& recent : recentFiles()) {
        kept[recent] = recent == path ? state : old.value(recent).toMap();
    }
    settings.setValue(viewsKey, kept);
}

void restoreViews(Workbench& workbench, const QString& path) {
    const QVariantMap state = QSettings().value(viewsKey).toMap().value(path).toMap();
    workbench.document().setSelection({.floor = FloorId(state["floor"].toString().toStdString()),
                                       .templateId = TemplateId(state["template"].toString().toStdString())});
    workbench.showPage(state.value("page", pages::map).toString());
    for (const Page& page : workbench.allPages()) {
        if (page.canvas != nullptr && state.contains(page.id + ".zoom")) {
            page.canvas->setView({state[page.id + ".centre"].toPointF(), state[page.id + ".zoom"].toDouble()});
        }
    }
}

} // namespace

void rememberViews(Workbench& workbench, FileKeeper& keeper) {
    QObject::connect(&keeper, &FileKeeper::leaving, &keeper, [&] { storeViews(workbench, keeper.path()); });
    QObject::connect(&keeper, &FileKeeper::opened, &keeper, [&] { restoreViews(workbench, keeper.path()); });
}

} // namespace warren
