//! Writes a scene as SVG, in the plain subset that slide programs read.

use super::shape::{Align, Colour, Point, Raster, Scene, Segment, Shape};

impl Scene {
    /// `link` gives the address of a raster's image, usually a data URL.
    pub fn svg(&self, link: &dyn Fn(&Raster) -> String) -> String {
        let (width, height) = (number(self.width), number(self.height));
        let elements: String = self.shapes.iter().map(|shape| element(shape, link) + "\n").collect();
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
             width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
             font-family=\"{}\" font-weight=\"{}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{elements}</svg>\n",
            Scene::FONT,
            Scene::FONT_WEIGHT
        )
    }
}

fn element(shape: &Shape, link: &dyn Fn(&Raster) -> String) -> String {
    let stroke = |colour: Colour, width: f64| {
        format!("fill=\"none\" {} stroke-width=\"{}\"", paint("stroke", colour), number(width))
    };
    match shape {
        Shape::Fill { path, colour } => format!("<path d=\"{}\" {}/>", outline(path), paint("fill", *colour)),
        Shape::Stroke { path, colour, width, dash } => {
            let dash = dash.map_or(String::new(), |dash| format!(" stroke-dasharray=\"{}\"", point(dash)));
            format!("<path d=\"{}\" {}{dash}/>", outline(path), stroke(*colour, *width))
        }
        Shape::Text { text, at: [x, y], size, align, colour, halo } => {
            let anchor = match align {
                Align::Start => "start",
                Align::Middle => "middle",
                Align::End => "end",
            };
            let [x, y, font_size] = [*x, *y, *size].map(number);
            let place = format!("x=\"{x}\" y=\"{y}\" font-size=\"{font_size}\" text-anchor=\"{anchor}\"");
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let layers = halo.map(|halo| stroke(halo, size * Scene::HALO)).into_iter().chain([paint("fill", *colour)]);
            layers.map(|layer| format!("<text {place} {layer}>{text}</text>")).collect()
        }
        Shape::Walks { walks, origin, cell, colour, width } => {
            let mut path = String::new();
            walks.iter().for_each(|walk| walk.write_svg(0, &mut path));
            let transform = format!("translate({}) scale({cell})", point(*origin));
            format!("<path transform=\"{transform}\" d=\"{path}\" {}/>", stroke(*colour, width / cell))
        }
        Shape::Raster(raster @ Raster { at: [x, y], size: [width, height], .. }) => {
            let [x, y, width, height] = [*x, *y, *width, *height].map(number);
            format!(
                "<image x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" preserveAspectRatio=\"none\" \
                 style=\"image-rendering:pixelated\" xlink:href=\"{}\"/>",
                link(raster)
            )
        }
    }
}

fn outline(path: &[Segment]) -> String {
    let command = |segment: &Segment| match *segment {
        Segment::Move(to) => format!("M{}", point(to)),
        Segment::Line(to) => format!("L{}", point(to)),
        Segment::Curve(first, second, to) => format!("C{} {} {}", point(first), point(second), point(to)),
        Segment::Circle([x, y], radius) => {
            let right = point([x + radius, y]);
            let left = point([x - radius, y]);
            let radii = point([radius; 2]);
            format!("M{right}A{radii} 0 1 1 {left}A{radii} 0 1 1 {right}")
        }
        Segment::Close => "Z".to_owned(),
    };
    path.iter().map(command).collect()
}

fn paint(property: &str, colour: Colour) -> String {
    let opacity = number(f64::from(colour.0[3]) / 255.0);
    format!("{property}=\"{}\" {property}-opacity=\"{opacity}\"", &colour.css()[..7])
}

fn point([x, y]: Point) -> String {
    format!("{} {}", number(x), number(y))
}

fn number(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}
