#pragma once

#include "editor/files/file_keeper.h"

namespace warren {

/// Brings each file back on the page, floor, template and zoom at which it was left. None of it is in the file.
void rememberViews(Workbench& workbench, FileKeeper& keeper);

} // namespace warren
