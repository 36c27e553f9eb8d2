#pragma once

#include "editor/templates/template_canvas.h"
#include "editor/workbench/workbench.h"

namespace warren {

/// The canvas, and beside it, while doors are being worked on, what the selected door can join and why not the rest.
QWidget* withDoorMatches(TemplateCanvas& canvas, Workbench& workbench);

} // namespace warren
