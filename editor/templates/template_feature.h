#pragma once

namespace warren {

class Workbench;

/// The template page with its tools and actions, and the properties of templates.
void installTemplates(Workbench& workbench);

} // namespace warren
