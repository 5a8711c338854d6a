sealed interface Shape {
    data class Circle(val radius: Int) : Shape

    data class Box(val width: Int, val height: Int) : Shape
}

fun Shape.area() = when (this) {
    is Shape.Circle -> 3 * radius * radius
    is Shape.Box -> width * height
}

fun main() {
    val shapes = listOf(Shape.Box(2, 9), Shape.Circle(2))
    println(shapes.sortedBy { it.area() }.joinToString { "$it: ${it.area()}" })
}
