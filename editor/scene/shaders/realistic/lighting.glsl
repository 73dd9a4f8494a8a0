// glTF's metallic-roughness model, lit by the sky, the sun and the lamps.

#import "realistic/shadows.glsl"
#import "realistic/skylight.glsl"

// lamp_textures.h gives the layout of these two.
uniform sampler2D lamps;
uniform sampler2D clusters;
uniform int lampsPerCluster;
uniform float emissionScale; // Qt 3D keeps the name "exposure" for its own cameras.

struct Brdf {
    vec3 normal;
    vec3 toEye;
    float facing; // The cosine between those.
    vec3 diffuse;
    vec3 specular; // The reflectance straight on.
    float alpha;   // The square of the roughness.
};

Brdf brdfOf(Shading it) {
    vec3 toEye = normalize(eye - it.position);
    float roughness = max(it.roughness, 0.06);
    return Brdf(it.normal, toEye, clamp(dot(it.normal, toEye), 0.01, 1.0),
                it.baseColour * (1.0 - it.metallic), mix(vec3(0.04), it.baseColour, it.metallic),
                roughness * roughness);
}

float fifthPower(float x) {
    return x * x * x * x * x;
}

// Lambert's diffuse term, and GGX with Smith's shadowing and Schlick's Fresnel term.
vec3 reflected(Brdf it, vec3 toLight) {
    float lit = max(dot(it.normal, toLight), 0.0);
    vec3 halfway = normalize(toLight + it.toEye + 1e-6);
    float aligned = max(dot(it.normal, halfway), 0.0);
    float root = it.alpha / (1.0 + aligned * aligned * (it.alpha * it.alpha - 1.0));
    float visibility = 0.5 / mix(2.0 * lit * it.facing, lit + it.facing, it.alpha);
    float grazing = fifthPower(1.0 - max(dot(it.toEye, halfway), 0.0));
    // What reflects nothing straight on is unlit, and does not at any angle.
    vec3 fresnel = mix(it.specular, min(50.0 * it.specular, 1.0), grazing);
    // GGX loses the light that bounces between facets, which would leave rough metals too dark.
    vec3 regained = 1.0 + 1.4 * it.alpha * it.specular;
    return lit * (it.diffuse * (1.0 - fresnel) +
                  fresnel * regained * min(root * root * visibility, 500.0));
}

vec3 ambientLight(Brdf it, float roughness) {
    vec3 fresnel = mix(it.specular, max(it.specular, 1.0 - roughness), fifthPower(1.0 - it.facing));
    vec3 mirrored = reflect(-it.toEye, normalize(mix(it.normal, it.toEye, 0.2 * it.alpha)));
    // Indoors, some light comes from behind the viewer, which tells one wall from the next.
    float fill = 1.0 + indoors * (0.4 * it.facing - 0.25);
    return fill * (it.diffuse * (1.0 - fresnel) * skyIrradiance(it.normal) +
                   fresnel * skyReflection(mirrored, roughness));
}

vec3 lampLight(Shading it, Brdf brdf, int lamp) {
    vec4 placeAndReach = texelFetch(lamps, ivec2(lamp, 0), 0);
    vec3 toLamp = placeAndReach.xyz - it.position;
    float squared = dot(toLamp, toLamp);
    float share = squared * placeAndReach.w * placeAndReach.w;
    float fade = max(1.0 - share * share, 0.0) / (squared + 0.01);
    vec4 colourAndSlot = texelFetch(lamps, ivec2(lamp, 1), 0);
    vec4 cone = texelFetch(lamps, ivec2(lamp, 2), 0);
    float distance = sqrt(squared) + 1e-6;
    float inCone = clamp(cone.w - dot(cone.xyz, toLamp) / distance, 0.0, 1.0);
    fade *= inCone * inCone;
    if (colourAndSlot.w >= 0.0 && fade > 0.0) {
        vec3 away = it.face * (4.0 * distance / cubeSide) - toLamp;
        fade *= lampVisibility(int(colourAndSlot.w), away * placeAndReach.w);
    }
    return fade * colourAndSlot.rgb * reflected(brdf, toLamp / distance);
}

vec3 lampsLight(Shading it, Brdf brdf) {
    ivec2 tile = min(ivec2(gl_FragCoord.xy / (frame.xy * float(fineness)) * vec2(tiles)), tiles - 1);
    int slice = clamp(int(1.0 - slicesPerDoubling * log2(gl_FragCoord.w)), 0, slices - 1);
    ivec2 first = ivec2(tile.x * clusterSize, slice * tiles.y + tile.y);
    vec3 sum = vec3(0.0);
    int lamp = lampsPerCluster > 0 ? int(texelFetch(clusters, first, 0).r) : -1;
    int done = 0;
    do {
        sum += lamp >= 0 ? lampLight(it, brdf, lamp) : vec3(0.0);
        lamp = ++done < lampsPerCluster ? int(texelFetch(clusters, first + ivec2(done, 0), 0).r) : -1;
    } while (lamp >= 0);
    return sum;
}

// The light that reaches the eye, and the share of it that ambient occlusion may take away.
vec4 radiance(Shading it) {
    Brdf brdf = brdfOf(it);
    vec3 ambient = ambientLight(brdf, it.roughness) * it.occlusion;
    vec3 direct = lampsLight(it, brdf) + it.emission * emissionScale;
    if (dot(it.normal, towardSun) > 0.0) {
        direct += sunColour * reflected(brdf, towardSun) *
                  sunVisibility(it.position + towardSun * it.clearance);
    }
    float far = murk / gl_FragCoord.w;
    float clear = 1.0 / (1.0 + far * far);
    vec3 light = min(mix(hazeColour, ambient + direct, clear), 1e4);
    return vec4(light, clear * dot(ambient, vec3(1.0)) / max(dot(light, vec3(1.0)), 1e-6));
}
