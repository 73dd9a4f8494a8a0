#pragma once

#include <string>
#include <string_view>

namespace populace::vrml {

/// The nodes that an import acts on, as PROTOs with no bodies: VRML97's, H-Anim's, and Shout3D's
/// Avatar.
std::string standardInterfaces();

/// Names what is lost by ignoring a node of any other type, for the report. Empty if nothing is.
std::string unsupportedFeatureOf(std::string_view type);

} // namespace populace::vrml
