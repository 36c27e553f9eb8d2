#pragma once

#include "editor/forms/form.h"
#include "editor/workbench/workbench.h"

namespace warren {

/// The choice of rule for the selected sockets, and the table of what each socket fits.
void addSocketRules(Form& form, Workbench& workbench);

} // namespace warren
