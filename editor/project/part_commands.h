#pragma once

#include "editor/workbench/workbench.h"

/// What the project panel and the Project menu do to the project's templates, sets, floors and other parts.
namespace warren {

/// The selection without rooms and connections.
std::vector<Subject> selectedParts(const Document& document);

/// Adds one, and shows it.
void addPart(Workbench& workbench, SubjectKind kind);
void addCorridorPart(Workbench& workbench);
/// Empty if the designer cancels.
QString askForImage(Workbench& workbench);
void addTilesetFromImage(Workbench& workbench);
void duplicateSelectedParts(Workbench& workbench);
/// Says where each was used.
void deleteSelectedParts(Workbench& workbench);
bool canMoveSelectedPart(const Document& document, int places);
void moveSelectedPart(Document& document, int places);

/// "Template", for undo labels and lists.
QString titleOf(SubjectKind kind);

} // namespace warren
