#pragma once

#include "editor/files/file_keeper.h"

class QMenu;

namespace warren {

/// Adds the `FileKeeper` service and the File menu.
void installFiles(Workbench& workbench);
/// Puts the recent files and the samples into the File menu.
void addFileSubmenus(QMenu& fileMenu, Workbench& workbench);

/// A few rooms that already generate.
Project newProject();

} // namespace warren
