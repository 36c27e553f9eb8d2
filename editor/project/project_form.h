#pragma once

#include "editor/forms/form.h"

namespace warren {

/// The project's name, description, scale and scene settings.
Form* makeProjectForm(Document& document);

} // namespace warren
