#pragma once

#include "editor/workbench/workbench.h"

class QMimeData;

namespace warren {

void installImport(Workbench& workbench);

/// The Tiled and LDtk files among what is being dragged.
QStringList droppedMaps(const QMimeData& data);
/// Reads the files, and then opens the import dialog or says why it cannot.
void offerImport(Workbench& workbench, const QStringList& paths);

} // namespace warren
