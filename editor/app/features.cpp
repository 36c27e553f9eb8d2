#include "editor/app/features.h"

#include "editor/map/map_feature.h"
#include "editor/panels/properties_panel.h"
#include "editor/templates/template_feature.h"
#include "editor/workbench/edit_actions.h"

namespace warren {

void installFeatures(Workbench& workbench) {
    installEditActions(workbench);

    // The map comes first: the others may use its generation controller.
    installMap(workbench);

    // The graph.

    installTemplates(workbench);

    installPropertiesPanel(workbench);
    installCanvasActions(workbench);
}

} // namespace warren
