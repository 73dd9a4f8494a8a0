#include "sdk/plugin.h"

#include "bvh.h"
#include "glb.h"

POPULACE_PLUGIN(registrar) {
    using populace::Writer;
    registrar.add(Writer{"BVH motion capture", {".bvh"}, false, populace::writers::encodeBvh});
    registrar.add(Writer{"Binary glTF", {".glb"}, true, populace::writers::encodeGlb});
}
