//! Paints a scene on a canvas.

use js_sys::Array;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use crate::scene::{Align, Point, Raster, Scene, Segment, Shape, Walk};

/// Browsers draw many short paths far faster than one long one.
const RUNS_PER_PATH: usize = 16;

pub fn paint(context: &Context, scene: &Scene) -> Result<(), JsValue> {
    let canvas = context.canvas().ok_or("the context has no canvas")?;
    let (across, down) = (f64::from(canvas.width()) / scene.width, f64::from(canvas.height()) / scene.height);
    context.set_transform(across, 0.0, 0.0, down, 0.0, 0.0)?;
    context.set_line_cap("round");
    context.set_line_join("round");
    context.set_image_smoothing_enabled(false);
    let mut font_size = 0.0;
    for shape in &scene.shapes {
        match shape {
            Shape::Fill { path, colour } => {
                trace(context, path)?;
                context.set_fill_style_str(&colour.css());
                context.fill();
            }
            Shape::Stroke { path, colour, width, dash } => {
                trace(context, path)?;
                context.set_stroke_style_str(&colour.css());
                context.set_line_width(*width);
                if let Some([on, off]) = *dash {
                    context.set_line_dash(&Array::of2(&on.into(), &off.into()))?;
                }
                context.stroke();
                if dash.is_some() {
                    context.set_line_dash(&Array::new())?;
                }
            }
            Shape::Text { text, at: [x, y], size, align, colour, halo } => {
                // Setting a font is slow, and most texts share theirs with the one before.
                if font_size != *size {
                    font_size = *size;
                    context.set_font(&format!("{} {size:.1}px {}", Scene::FONT_WEIGHT, Scene::FONT));
                }
                context.set_text_align(match align {
                    Align::Start => "left",
                    Align::Middle => "center",
                    Align::End => "right",
                });
                if let Some(halo) = halo {
                    context.set_stroke_style_str(&halo.css());
                    context.set_line_width(size * Scene::HALO);
                    context.stroke_text(text, *x, *y)?;
                }
                context.set_fill_style_str(&colour.css());
                context.fill_text(text, *x, *y)?;
            }
            Shape::Walks { walks, origin, cell, colour, width } => {
                context.set_stroke_style_str(&colour.css());
                context.set_line_width(*width);
                walks.iter().for_each(|walk| stroke_walk(context, walk, *origin, *cell));
            }
            Shape::Raster(raster @ Raster { at: [x, y], size: [width, height], .. }) => {
                context.draw_image_with_html_canvas_element_and_dw_and_dh(
                    &canvas_of(raster)?,
                    *x,
                    *y,
                    *width,
                    *height,
                )?;
            }
        }
    }
    Ok(())
}

/// The context of a new canvas with this size in pixels.
pub fn context_of([width, height]: [u32; 2]) -> Result<Context, JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or("there is no document")?;
    let canvas: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas.get_context("2d")?.ok_or("the canvas has no context")?.unchecked_into())
}

/// A new canvas that holds the raster's pixels.
pub fn canvas_of(raster: &Raster) -> Result<HtmlCanvasElement, JsValue> {
    let image = ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), raster.width as u32)?;
    let context = context_of([image.width(), image.height()])?;
    context.put_image_data(&image, 0.0, 0.0)?;
    Ok(context.canvas().ok_or("the context has no canvas")?)
}

fn stroke_walk(context: &Context, walk: &Walk, [left, top]: Point, cell: f64) {
    let mut x = left + f64::from(walk.start.col) * cell;
    let mut y = top + f64::from(walk.start.row) * cell;
    let mut runs = walk.runs().peekable();
    while runs.peek().is_some() {
        context.begin_path();
        context.move_to(x, y);
        for (down, right) in runs.by_ref().take(RUNS_PER_PATH) {
            x += f64::from(right) * cell;
            y += f64::from(down) * cell;
            context.line_to(x, y);
        }
        context.stroke();
    }
}

fn trace(context: &Context, path: &[Segment]) -> Result<(), JsValue> {
    context.begin_path();
    for segment in path {
        match *segment {
            Segment::Move([x, y]) => context.move_to(x, y),
            Segment::Line([x, y]) => context.line_to(x, y),
            Segment::Curve([x1, y1], [x2, y2], [x, y]) => context.bezier_curve_to(x1, y1, x2, y2, x, y),
            Segment::Circle([x, y], radius) => {
                context.move_to(x + radius, y);
                context.arc(x, y, radius, 0.0, std::f64::consts::TAU)?;
            }
            Segment::Close => context.close_path(),
        }
    }
    Ok(())
}
