#pragma once

#include "editor/forms/form.h"
#include "editor/workbench/workbench.h"

namespace warren {

/// Buttons for the colour and the symbol of the selected sockets.
void addSocketLook(Form& form, Workbench& workbench);

} // namespace warren
