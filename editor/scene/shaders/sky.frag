in vec3 way;

out vec4 fragment;

void main() {
    float height = max(normalize(way).y, 0.0);
    fragment = vec4(sqrt(mix(haze, vec3(0.16, 0.38, 0.8), height / (0.22 + height))), 1.0);
}
