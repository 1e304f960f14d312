; A routine that is generated anew, with other opcodes, for each frame.
; expect: F203
%define FRAMES 150
%include "frame.inc"
frame:  imul dx, bp, 31421
        mov bx, routine
        mov cx, 16
.write: imul dx, 25173
        add dx, 13849
        mov al, dh
        and al, 38h
        or al, 04h              ; one of the eight operations on AL and a byte
        mov ah, dl
        mov [bx], ax
        add bx, 2
        loop .write
        mov word [bx], 0C3AAh   ; stosb / ret
.pixel: mov ax, di
        call routine
        cmp di, 64000
        jne .pixel
        ret
routine:
