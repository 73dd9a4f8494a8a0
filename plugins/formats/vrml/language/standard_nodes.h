#pragma once

#include <string>
#include <string_view>

namespace populace::vrml {

/// The nodes that an import acts on, as PROTOs with no bodies: VRML97's, H-Anim's, and Shout3D's
/// Avatar.
std::string standardInterfaces();

/// What is lost with a node of any other type, in words for the report. Empty if nothing is.
std::string unsupportedFeatureOf(std::string_view type);

} // namespace populace::vrml
