uniform vec3 viewAhead;
uniform vec3 viewRight;
uniform vec3 viewUp;

in vec4 pointAndColour;

out vec3 way;

void main() {
    way = viewAhead + viewRight * pointAndColour.x + viewUp * pointAndColour.y;
    gl_Position = vec4(pointAndColour.xyz, 1.0);
}
