#include "editor/app/features.h"

#include "editor/art/art_feature.h"
#include "editor/export/export_feature.h"
#include "editor/files/file_actions.h"
#include "editor/fixtures/fixtures_feature.h"
#include "editor/graph/graph_feature.h"
#include "editor/import/import_feature.h"
#include "editor/map/map_feature.h"
#include "editor/overlay_controls/overlays_feature.h"
#include "editor/panels/palette.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/properties_panel.h"
#include "editor/playtest/playtest_feature.h"
#include "editor/project/project_feature.h"
#include "editor/sweep/sweep_feature.h"
#include "editor/templates/template_feature.h"
#include "editor/walk/walk_feature.h"
#include "editor/workbench/edit_actions.h"
#include "editor/workbench/view_actions.h"

namespace warren {

void installFeatures(Workbench& workbench) {
    installFiles(workbench);
    installEditActions(workbench);

    // The map comes first: the others may use its generation controller.
    installMap(workbench);
    installExport(workbench);

    installGraph(workbench);
    installFixtures(workbench);
    installOverlays(workbench);
    installTemplates(workbench);
    installArt(workbench);
    installPlaytest(workbench);
    installWalk(workbench);
    installSweep(workbench);
    installImport(workbench);

    installProject(workbench);
    installProblemsPanel(workbench);
    installPalette(workbench);
    installPropertiesPanel(workbench);
    installViewActions(workbench);
}

} // namespace warren
