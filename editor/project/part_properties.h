#pragma once

#include "editor/workbench/workbench.h"

namespace warren {

class Form;

/// Adds the first block of properties, which begins with the part's name.
Form* addNamedForm(Workbench& workbench, SubjectKind kind);
/// Adds a block that links to whatever uses the part.
void addUsers(Workbench& workbench, SubjectKind kind, const QString& whenUnused);

/// The properties of the project, of sets and of sockets, and where each set, socket and template is used.
void addPartProperties(Workbench& workbench);

} // namespace warren
