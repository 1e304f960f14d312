; x87 per point: sine and cosine, a remainder, and variables as floats.
; expect: 9D81
%define FRAMES 200
%include "frame.inc"
frame:  mov [t], bp
        mov cx, 30000
.point: mov [n], cx
        fild word [n]
        fmul dword [turn]
        fiadd word [t]
        fsincos
        fild word [radius]
        fild word [n]
        fprem
        fstp st1
        fst dword [size]
        fmulp st1, st0
        fistp word [x]
        fmul dword [size]
        fistp word [y]
        imul di, [y], 320
        add di, [x]
        inc byte [es:di + 320 * 100 + 160]
        loop .point
        ret
turn:   dd 0.0137
radius: dw 97
size:   dd 0
t:      dw 0
n:      dw 0
x:      dw 0
y:      dw 0
