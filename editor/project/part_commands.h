#pragma once

#include "core/edit/parts.h"
#include "editor/workbench/workbench.h"

/// What the project panel and the Project menu do to the selected templates, sets, sockets and floors.
namespace warren {

/// The selection without rooms and connections.
std::vector<Subject> selectedParts(const Document& document);

/// Makes the addition one undo step, and shows the part.
void showNewPart(Workbench& workbench, NewPartResult added);
/// Adds one, and shows it.
void addPart(Workbench& workbench, SubjectKind kind);
void addCorridorPart(Workbench& workbench);
void duplicateSelectedParts(Workbench& workbench);
/// Says where each was used.
void deleteSelectedParts(Workbench& workbench);
bool canMoveSelectedPart(const Document& document, int places);
void moveSelectedPart(Document& document, int places);

/// "Template", for undo labels and lists.
QString titleOf(SubjectKind kind);

} // namespace warren
