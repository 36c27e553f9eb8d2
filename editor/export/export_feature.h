#pragma once

namespace warren {

class Workbench;

/// File > Export and Export As. It needs the files and the map to be installed first.
void installExport(Workbench& workbench);

} // namespace warren
