#pragma once

#include "editor/forms/form.h"

namespace warren {

/// The project's scene settings, under a heading.
void addSceneRows(Form& form, Document& document);

} // namespace warren
