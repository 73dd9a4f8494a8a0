// Hands a vertex's tangent, and its UVs for the maps besides the base colour's, on to the pixels.

#if DETAILS
in vec4 tangent;
in vec4 metalAndNormalUvs;
in vec4 occlusionAndEmissiveUvs;

out vec4 along; // The tangent in the world, and its handedness.
out vec4 inMetalAndNormal;
out vec4 inOcclusionAndEmissive;
#endif

void passDetails(mat3 turn, vec2 facing) {
#if DETAILS
    along = vec4(turned(tangent.xyz * turn, facing), tangent.w);
    inMetalAndNormal = metalAndNormalUvs;
    inOcclusionAndEmissive = occlusionAndEmissiveUvs;
#endif
}
